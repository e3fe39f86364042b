//! Text in our fonts. Where they lack a letter, a line is left to write it on.

use krilla::geom::Point;
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use ttf_parser::Face;

use super::{outlines, paint};
use crate::drawing::{Align, Area, Colour, Font, Item, Shape, Type};
use crate::rules::unicode::composed;

macro_rules! parts {
    ($font:literal) => {
        [
            include_bytes!(concat!(env!("OUT_DIR"), "/", $font, ".ttf")),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $font, "-extra.ttf")),
        ]
    };
}

/// `build.rs` unpacks these from `public/fonts`.
static FILES: [(Font, [&[u8]; 2]); 4] = [
    (Font::Plain, parts!("asap-regular")),
    (Font::Bold, parts!("asap-bold")),
    (Font::Display, parts!("grenze-bold")),
    (Font::Hand, parts!("shantell-sans-bold")),
];

pub struct Fonts(Vec<Part>);

struct Part {
    font: Font,
    face: Face<'static>,
    embedded: krilla::text::Font,
}

/// Letters side by side that one part has, or that none has.
struct Run {
    part: Option<usize>,
    text: String,
}

impl Fonts {
    pub fn load() -> Self {
        let load = |font, bytes: &'static [u8]| {
            Some(Part { font, face: Face::parse(bytes, 0).ok()?, embedded: krilla::text::Font::new(bytes.into(), 0)? })
        };
        Self(FILES.iter().flat_map(|(font, parts)| parts.iter().filter_map(|bytes| load(*font, bytes))).collect())
    }

    /// Gives the pieces of the text that could not be drawn.
    pub fn draw(&self, surface: &mut Surface, item: &Item) -> Vec<String> {
        let Shape::Text(text, area, style) = &item.shape else { return Vec::new() };
        let text = composed(text);
        // An accent that was typed by itself has now joined its letter, which leaves some room.
        let spare = area.width - style.width_of(&text);
        let mut x = area.x
            + match style.align {
                Align::Left => 0.0,
                Align::Centre => spare / 2.0,
                Align::Right => spare,
            };
        let mut left_out = Vec::new();
        for Run { part, text } in self.runs(&text, *style) {
            let width = style.width_of(&text);
            if let Some(Part { face, embedded, .. }) = part.map(|part| &self.0[part]) {
                let start = Point::from_xy(x, area.bottom());
                surface.set_fill(paint::fill_of(item));
                surface.set_stroke(None);
                surface.draw_glyphs(start, &glyphs(face, &text), embedded.clone(), &text, style.size, false);
            } else {
                let line = outlines::panel(Area::new(x, area.bottom(), width, 0.7), 0.0);
                paint::outline(surface, line, &Item { line: Colour::None, ..item.clone() });
                left_out.push(text);
            }
            x += width;
        }
        left_out
    }

    fn runs(&self, text: &str, style: Type) -> Vec<Run> {
        let mut runs = Vec::<Run>::new();
        for letter in text.chars() {
            let part_of =
                |font| self.0.iter().position(|part| part.font == font && part.face.glyph_index(letter).is_some());
            // The handwriting lacks two rare letters.
            let part = part_of(style.font).or_else(|| part_of(Font::Bold));
            match runs.last_mut() {
                Some(run) if run.part == part => run.text.push(letter),
                _ => runs.push(Run { part, text: letter.into() }),
            }
        }
        runs
    }
}

fn glyphs(face: &Face, text: &str) -> Vec<KrillaGlyph> {
    let glyph = |(start, letter): (usize, char)| {
        let id = face.glyph_index(letter)?;
        let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
        Some(KrillaGlyph::new(
            GlyphId::new(id.0.into()),
            advance,
            0.0,
            0.0,
            0.0,
            start..start + letter.len_utf8(),
            None,
        ))
    };
    text.char_indices().filter_map(glyph).collect()
}
