//! Text as shapes, for an SVG that is drawn as an image. A browser may call such an image ready before the fonts that
//! it embeds are, and then draws no text.

use std::fmt::Write;

use ttf_parser::OutlineBuilder;

use super::lettering::{Lettering, Line, Part, Run};
use crate::drawing::{Item, Shape};

/// The system's fonts need no loading, so their letters stay text.
pub fn of_text(item: &Item, lettering: &Lettering) -> Option<String> {
    let Shape::Text(text, area, style) = &item.shape else { return None };
    let (Line { runs, size }, y) = (lettering.set(text, *area, *style), area.bottom());
    let element = |(x, run): (f32, Run)| match run {
        Run::Ours(part, text) => {
            let scale = size / f32::from(part.face.units_per_em());
            format!("<path transform=\"matrix({scale} 0 0 -{scale} {x} {y})\" d=\"{}\"/>", outline(part, &text))
        }
        Run::System(text) => format!(
            "<text x=\"{x}\" y=\"{y}\" style=\"font:{} {size}px sans-serif;white-space:pre\">{}</text>",
            text.weight(),
            html_escape::encode_text(&text.directed()),
        ),
    };
    let elements: String = runs.into_iter().map(element).collect();
    Some(format!("<g fill=\"{}\" fill-opacity=\"{}\">{elements}</g>", item.fill, item.opacity))
}

/// In the font's own units, in which up is positive.
fn outline(part: &Part, text: &str) -> String {
    let mut path = Path::default();
    for glyph in part.glyphs(text) {
        part.face.outline_glyph(glyph.id, &mut path);
        path.left += (glyph.advance * f32::from(part.face.units_per_em())).round();
    }
    path.notation
}

#[derive(Default)]
struct Path {
    notation: String,
    /// Where the glyph that is being added starts.
    left: f32,
}

impl Path {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.notation.push(command);
        for (x, y) in points {
            write!(self.notation, "{} {y} ", self.left + x).ok();
        }
    }
}

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
