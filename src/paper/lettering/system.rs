//! What the page and the command each do for letters that our fonts lack.

use krilla::text::{Font, KrillaGlyph};

use crate::drawing::{Area, Colour};

pub trait SystemFonts {
    /// In ems. `None` if no font has some of it.
    fn width_of(&self, text: &SystemText) -> Option<f32>;

    fn ink_of(&self, text: &SystemText, colour: Colour) -> Option<Ink>;
}

/// Text that runs in one direction, in the order that it is read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SystemText {
    pub text: String,
    pub is_bold: bool,
    pub is_right_to_left: bool,
}

pub enum Ink {
    /// From left to right.
    Glyphs(Vec<Shaped>),
    /// A page cannot read the system's fonts, but can draw with them. The area is in ems from the baseline's left end.
    Picture { png: Vec<u8>, area: Area },
}

/// Text in one font, with its glyphs from left to right.
#[derive(Clone)]
pub struct Shaped {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

impl SystemText {
    /// With the marks that tell a browser its direction, which any punctuation at its ends must follow too.
    pub fn directed(&self) -> String {
        if self.is_right_to_left { format!("\u{202b}{}\u{202c}", self.text) } else { self.text.clone() }
    }

    /// As CSS takes it.
    pub fn weight(&self) -> u16 {
        if self.is_bold { 700 } else { 400 }
    }
}

impl Shaped {
    /// In ems.
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}
