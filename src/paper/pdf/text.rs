//! Lines of text. Those in our fonts, and in any that the command finds, stay text.

use std::collections::BTreeMap;

use krilla::geom::{Point, Size, Transform};
use krilla::image::Image;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::paint;
use crate::drawing::{Item, Shape};
use crate::paper::lettering::{Ink, Lettering, Line, Part, Run, Shaped};

pub struct TextWriter {
    lettering: Lettering,
    /// By the ids of our fonts' parts.
    embedded: BTreeMap<usize, Option<Font>>,
    /// The pieces of text that no font has, each once.
    pub undrawn: Vec<String>,
}

impl TextWriter {
    pub fn new(lettering: Lettering) -> Self {
        Self { lettering, embedded: BTreeMap::new(), undrawn: Vec::new() }
    }

    pub fn draw(&mut self, surface: &mut Surface, item: &Item) {
        let Shape::Text(text, area, style) = &item.shape else { return };
        let Line { runs, size } = self.lettering.set(text, *area, *style);
        surface.set_fill(paint::fill_of(item));
        surface.set_stroke(None);
        for (x, run) in runs {
            let (ink, text) = match run {
                Run::Ours(part, text) => {
                    let font = self.embedded.entry(part.id).or_insert_with(|| Font::new(part.bytes.into(), 0));
                    (font.clone().map(|font| Ink::Glyphs(vec![unshaped(part, font, &text)])), text)
                }
                Run::System(text) => (self.lettering.system.ink_of(&text, item.fill), text.text),
            };
            let drawn = ink.and_then(|ink| draw_ink(surface, ink, Point::from_xy(x, area.bottom()), size));
            if drawn.is_none() && !self.undrawn.contains(&text) {
                self.undrawn.push(text);
            }
        }
    }
}

/// Our fonts have a glyph for each letter, and no kerning.
fn unshaped(part: &Part, font: Font, text: &str) -> Shaped {
    let glyphs = part.glyphs(text).map(|glyph| {
        KrillaGlyph::new(GlyphId::new(glyph.id.0.into()), glyph.advance, 0.0, 0.0, 0.0, glyph.letter, None)
    });
    Shaped { font, text: text.to_owned(), glyphs: glyphs.collect() }
}

fn draw_ink(surface: &mut Surface, ink: Ink, mut start: Point, size: f32) -> Option<()> {
    match ink {
        Ink::Glyphs(pieces) => {
            for piece in pieces {
                surface.draw_glyphs(start, &piece.glyphs, piece.font.clone(), &piece.text, size, false);
                start.x += piece.width() * size;
            }
        }
        Ink::Picture { png, area } => {
            let (image, extent) = (Image::from_png(png.into(), true).ok()?, Size::from_wh(area.width, area.height)?);
            let (x, y) = (start.x + area.x * size, start.y + area.y * size);
            surface.push_transform(&Transform::from_row(size, 0.0, 0.0, size, x, y));
            surface.draw_image(image, extent);
            surface.pop();
        }
    }
    Some(())
}
