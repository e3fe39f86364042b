//! A line of text as runs of letters for a file: in our own fonts where they have them, and otherwise in the system's.

mod faces;
#[cfg(not(target_arch = "wasm32"))]
mod installed;
mod system;

use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use self::faces::Faces;
pub(super) use self::faces::Part;
#[cfg(not(target_arch = "wasm32"))]
pub use self::installed::InstalledFonts;
pub use self::system::{Ink, Shaped, SystemFonts, SystemText};
use crate::drawing::{Align, Area, Font, Type};
use crate::rules::unicode::composed;

pub struct Lettering {
    faces: Faces,
    pub(super) system: Box<dyn SystemFonts>,
}

/// Letters side by side that one font draws, in one direction.
pub(super) enum Run<'a> {
    Ours(&'a Part, String),
    System(SystemText),
}

pub(super) struct Line<'a> {
    /// From left to right, each with the x of its left end.
    pub runs: Vec<(f32, Run<'a>)>,
    pub size: f32,
}

impl Lettering {
    pub fn new(system: impl SystemFonts + 'static) -> Self {
        Self { faces: Faces::load(), system: Box::new(system) }
    }

    /// `None` if no font has some of it.
    pub fn width_of(&self, text: &str, style: Type) -> Option<f32> {
        self.runs(text, style.font).iter().map(|run| Some(self.ems_of(run)? * style.size)).sum()
    }

    /// The area's width was only a guess for some letters, so the line shrinks if it turns out wider.
    pub(super) fn set(&self, text: &str, area: Area, style: Type) -> Line<'_> {
        let runs = self.runs(text, style.font);
        let widths: Vec<_> = runs.iter().map(|run| self.ems_of(run).unwrap_or_default()).collect();
        let ems: f32 = widths.iter().sum();
        let size = super::page::fitting_size(style.size, ems * style.size, area.width);
        let spare = area.width - ems * size;
        let mut next = area.x
            + match style.align {
                Align::Left => 0.0,
                Align::Centre => spare / 2.0,
                Align::Right => spare,
            };
        let placed = |(run, ems): (_, f32)| {
            let x = next;
            next += ems * size;
            (x, run)
        };
        Line { runs: runs.into_iter().zip(widths).map(placed).collect(), size }
    }

    fn ems_of(&self, run: &Run) -> Option<f32> {
        match run {
            Run::Ours(part, text) => Some(part.glyphs(text).map(|glyph| glyph.advance).sum()),
            Run::System(text) => self.system.width_of(text),
        }
    }

    /// In the order that they are seen. A line starts from the left, as it does in the page.
    fn runs(&self, text: &str, font: Font) -> Vec<Run<'_>> {
        let text = if text.is_ascii() { text.to_owned() } else { composed(text) };
        if text.is_empty() {
            return Vec::new();
        }
        let (levels, stretches) = ParagraphBidiInfo::new(&text, Some(Level::ltr())).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let is_right_to_left = levels[stretch.start].is_rtl();
            let mut own_runs = Vec::new();
            for cluster in text[stretch].graphemes(true).filter(|cluster| !cluster.chars().all(is_invisible)) {
                // A letter and its marks stay in one font's hands, as do the spaces between words that run leftwards.
                let parts =
                    cluster.chars().map(|letter| self.faces.part_with(letter, font).filter(|_| !is_right_to_left));
                match parts.collect::<Option<Vec<_>>>() {
                    Some(parts) => parts.into_iter().zip(cluster.chars()).for_each(|(part, letter)| {
                        add_letter(&mut own_runs, part, letter);
                    }),
                    None => add_cluster(&mut own_runs, cluster, font, is_right_to_left),
                }
            }
            runs.append(&mut own_runs);
        }
        runs
    }
}

fn add_letter<'a>(runs: &mut Vec<Run<'a>>, part: &'a Part, letter: char) {
    match runs.last_mut() {
        Some(Run::Ours(last, text)) if std::ptr::eq(*last, part) => text.push(letter),
        _ => runs.push(Run::Ours(part, letter.into())),
    }
}

fn add_cluster(runs: &mut Vec<Run>, cluster: &str, font: Font, is_right_to_left: bool) {
    match runs.last_mut() {
        Some(Run::System(last)) => last.text.push_str(cluster),
        _ => {
            runs.push(Run::System(SystemText { text: cluster.into(), is_bold: font != Font::Plain, is_right_to_left }))
        }
    }
}

/// Controls, joiners, marks of direction, variant selectors and tags, which need no glyph.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}
