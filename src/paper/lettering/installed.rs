//! The fonts that are installed on this computer, found by fontdb and shaped by rustybuzz.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer};
use ttf_parser::Face;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::is_invisible;
use super::system::{Ink, Shaped, SystemFonts, SystemText};
use crate::drawing::Colour;

/// It looks for fonts only when it is first asked for a letter.
#[derive(Default)]
pub struct InstalledFonts {
    database: OnceCell<Database>,
    /// A font is read once, so that a PDF embeds it once.
    opened: RefCell<HashMap<ID, Option<Opened>>>,
    shaped: RefCell<HashMap<SystemText, Option<Vec<Shaped>>>>,
}

#[derive(Clone)]
struct Opened {
    bytes: Arc<Vec<u8>>,
    index: u32,
    font: Font,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Writing {
    Emoji,
    Script(Script),
}

impl SystemFonts for InstalledFonts {
    fn width_of(&self, text: &SystemText) -> Option<f32> {
        Some(self.shaped(text)?.iter().map(Shaped::width).sum())
    }

    fn ink_of(&self, text: &SystemText, _: Colour) -> Option<Ink> {
        self.shaped(text).map(Ink::Glyphs)
    }
}

impl InstalledFonts {
    fn shaped(&self, text: &SystemText) -> Option<Vec<Shaped>> {
        self.shaped.borrow_mut().entry(text.clone()).or_insert_with(|| self.shape_all(text)).clone()
    }

    fn shape_all(&self, whole: &SystemText) -> Option<Vec<Shaped>> {
        let mut pieces = Vec::<(ID, Writing, String)>::new();
        for (writing, words) in by_writing(&whole.text) {
            // One font for all of it if there is one, since letters join only within a font.
            let for_all = self.font_with(&words, writing, whole.weight());
            for cluster in words.graphemes(true) {
                let id = for_all.or_else(|| self.font_with(cluster, writing, whole.weight()))?;
                match pieces.last_mut() {
                    Some(last) if (last.0, last.1) == (id, writing) => last.2.push_str(cluster),
                    _ => pieces.push((id, writing, cluster.to_owned())),
                }
            }
        }
        if whole.is_right_to_left {
            pieces.reverse();
        }
        pieces.into_iter().map(|(id, _, text)| shape(&self.open(id)?, text, whole.is_right_to_left)).collect()
    }

    /// The one that is most like our own, and for emoji one in colour.
    fn font_with(&self, text: &str, writing: Writing, weight: u16) -> Option<ID> {
        let unlikeness = |info: &FaceInfo| {
            let name = info.post_script_name.clone();
            let is_coloured = self.database().with_face_data(info.id, |bytes, index| {
                let face = Face::parse(bytes, index).ok().filter(|face| draws(face, text))?;
                Some(has_colours(&face))
            })??;
            let oddities = (info.style != Style::Normal, info.monospaced, info.stretch != Stretch::Normal);
            let distance = info.weight.0.abs_diff(weight);
            Some((is_coloured != (writing == Writing::Emoji), oddities, distance, !name.contains("Sans"), name))
        };
        // Apple's last resort has a box for every character.
        let fonts = self.database().faces().filter(|info| !info.post_script_name.contains("LastResort"));
        fonts.filter_map(|info| Some((unlikeness(info)?, info.id))).min().map(|(_, id)| id)
    }

    fn open(&self, id: ID) -> Option<Opened> {
        let read = |bytes: &[u8], index| {
            let bytes = Arc::new(bytes.to_vec());
            Some(Opened { font: Font::new(Arc::clone(&bytes).into(), index)?, bytes, index })
        };
        self.opened.borrow_mut().entry(id).or_insert_with(|| self.database().with_face_data(id, read)?).clone()
    }

    fn database(&self) -> &Database {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }
}

/// Each script is shaped by itself. Spaces and punctuation go with the script before them.
fn by_writing(text: &str) -> Vec<(Writing, String)> {
    let mut stretches = Vec::<(Writing, String)>::new();
    for cluster in text.graphemes(true) {
        let is_emoji = cluster.chars().any(|letter| matches!(letter, '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'));
        let script = cluster.chars().next().map_or(Script::Common, |letter| letter.script());
        let writing = if is_emoji { Writing::Emoji } else { Writing::Script(script) };
        let is_neutral = writing == Writing::Script(Script::Common);
        match stretches.last_mut() {
            Some((last, words)) if *last == writing || is_neutral && *last != Writing::Emoji => words.push_str(cluster),
            _ => stretches.push((writing, cluster.to_owned())),
        }
    }
    stretches
}

fn draws(face: &Face, text: &str) -> bool {
    let tables = face.tables();
    let has_shapes = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some() || has_colours(face);
    has_shapes && text.chars().all(|letter| is_invisible(letter) || face.glyph_index(letter).is_some())
}

fn has_colours(face: &Face) -> bool {
    let tables = face.tables();
    tables.colr.is_some() || tables.cbdt.is_some() || tables.sbix.is_some()
}

fn shape(opened: &Opened, text: String, is_right_to_left: bool) -> Option<Shaped> {
    let (face, mut letters) = (rustybuzz::Face::from_slice(&opened.bytes, opened.index)?, UnicodeBuffer::new());
    letters.push_str(&text);
    letters.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(&face, &[], letters);
    let starts = shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
        let start = info.cluster as usize;
        let end = starts.clone().filter(|other| *other > start).min().unwrap_or(text.len());
        let (advance, across, up) = (ems(place.x_advance), ems(place.x_offset), ems(place.y_offset));
        KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, across, up, 0.0, start..end, None)
    });
    Some(Shaped { font: opened.font.clone(), glyphs: glyphs.collect(), text })
}
