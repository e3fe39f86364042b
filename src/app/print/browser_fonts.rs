//! The system's fonts as the page can reach them, which is through a canvas.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::browser::fonts::{self, Pen};
use crate::drawing::{Area, Colour, Font};
use crate::paper::Page;
use crate::paper::lettering::{Ink, SystemFonts, SystemText};

/// The room around a text's picture for accents, tails and overhangs, in ems.
const ABOVE: f32 = 1.5;
const BELOW: f32 = 0.75;
const BESIDE: f32 = 0.5;

pub struct BrowserFonts;

impl SystemFonts for BrowserFonts {
    fn width_of(&self, text: &SystemText) -> Option<f32> {
        pen_for(text).width_of(&text.directed())
    }

    fn ink_of(&self, text: &SystemText, colour: Colour) -> Option<Ink> {
        let area = Area::new(-BESIDE, -ABOVE, self.width_of(text)? + 2.0 * BESIDE, ABOVE + BELOW);
        let address = pen_for(text).png_address(&text.directed(), &colour.to_string(), area)?;
        Some(Ink::Picture { png: STANDARD.decode(address.split_once(',')?.1).ok()?, area })
    }
}

fn pen_for(text: &SystemText) -> Pen {
    Pen { weight: text.weight(), families: "sans-serif".to_owned() }
}

/// For the preview and Print, with every name inside its place in the fonts that this browser draws it with.
pub fn inline_svg(page: &Page) -> String {
    let fitted = page.fitted(|text, style| {
        let (weight, property) = match style.font {
            Font::Plain => (400, "--text"),
            Font::Bold => (700, "--text"),
            Font::Display => (700, "--display"),
            Font::Hand => (700, "--hand"),
        };
        Some(Pen { weight, families: fonts::families_in(property)? }.width_of(text)? * style.size)
    });
    fitted.to_inline_svg()
}
