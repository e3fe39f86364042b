//! The pieces that make every game's sheet look like one family.

use super::area::Area;
use super::colour::Colour;
use super::icon::Icon;
use super::layer::{Item, Layer};
use super::text::{LEAST_LEGIBLE, Type};

/// The most of a line to write on that its label may take.
const LABEL_SHARE: f32 = 0.4;
const WARNING_SIZE: f32 = 11.0;

impl Layer {
    /// The paper that a sheet is printed on.
    pub fn sheet_of_paper(&mut self, area: Area) {
        self.panel(area.inset(0.8, 0.8), 11.0).fill(Colour::Paper).line(Colour::Ink, 1.6);
    }

    /// The gold behind a space that may be tapped.
    pub fn offer(&mut self, area: Area) {
        self.panel(area.inset(1.0, 1.0), 7.0).fill(Colour::Offer).line(Colour::OfferEdge, 2.0);
    }

    /// A cross, a ring or a tick in the player's pen.
    pub fn pen(&mut self, icon: Icon, area: Area) -> &mut Item {
        self.icon(icon, area).line(Colour::Pen, 2.2)
    }

    pub fn die(&mut self, pips: u8, area: Area) -> &mut Item {
        self.icon(Icon::die(pips), area).fill(Colour::Blank).line(Colour::Ink, 1.3)
    }

    /// Points on offer.
    pub fn seal(&mut self, points: u8, area: Area) {
        self.icon(Icon::SEAL, area).fill(Colour::GoldWash).line(Colour::Ink, 1.2);
        self.text(&points.to_string(), area, seal_type(area));
    }

    /// The same, inked in.
    pub fn scored_seal(&mut self, points: u8, area: Area) {
        self.icon(Icon::SEAL, area).fill(Colour::Pen).line(Colour::Pen, 1.6);
        self.text(&points.to_string(), area, seal_type(area).coloured(Colour::Paper));
    }

    /// A dark tag that ends at the area's right, with a number before each icon.
    pub fn price(&mut self, parts: &[(u8, Icon)], area: Area) {
        let (side, style) = (area.height * 0.85, Type::bold(area.height * 0.85).coloured(Colour::Paper).left());
        let width = parts.iter().map(|(count, _)| style.width_of(&count.to_string()) + side).sum::<f32>();
        let tag = area.cut_right(width + 5.0).0;
        self.panel(tag, tag.height).fill(Colour::Ink);
        let mut rest = tag.cut_left(3.5).1;
        for (count, icon) in parts {
            let (place, after) = self.text(&count.to_string(), rest, style).cut_left(side);
            self.icon(*icon, place.moved(0.5, 0.0)).fill(Colour::Paper).line(Colour::Paper, 1.0);
            rest = after;
        }
    }

    /// The sign of something that is about to go wrong.
    pub fn warning(&mut self, area: Area) {
        self.icon(Icon::WARNING, area).fill(Colour::Offer).line(Colour::Danger, 2.4);
    }

    /// The same sign, and what it is about.
    pub fn warning_line(&mut self, words: &str, area: Area) {
        let (sign, rest) = area.cut_left(WARNING_SIZE * 1.6);
        self.warning(sign.square(WARNING_SIZE * 1.3));
        self.paragraph(words, rest, Type::bold(WARNING_SIZE).coloured(Colour::Danger).left());
    }

    /// A few words on a red tag, in the middle of the area.
    pub fn alarm(&mut self, words: &str, area: Area) {
        let style = Type::bold(area.height * 0.78).coloured(Colour::Paper);
        let tag = area.centred((style.width_of(words) + area.height * 0.7).min(area.width), area.height);
        self.panel(tag, tag.height).fill(Colour::Danger);
        self.text(words, tag.inset(2.0, 0.0), style);
    }

    /// A button with a book, and with these words if it has room for them.
    pub(super) fn book(&mut self, words: &str, area: Area) {
        let (words_area, emblem) = area.inset(2.0, 3.0).cut_bottom(if area.width > 60.0 { 12.0 } else { 0.0 });
        self.panel(area.inset(0.6, 0.6), 7.0).fill(Colour::Blank).line(Colour::Accent, 1.3);
        self.icon(Icon::BOOK, emblem.square(emblem.shorter_side().min(22.0))).line(Colour::Accent, 1.8);
        if words_area.height > 0.0 {
            self.text(words, words_area, Type::bold(10.5).coloured(Colour::Accent));
        }
    }

    /// A region's name, with small print after it.
    pub fn heading(&mut self, name: &str, note: &str, area: Area) {
        let rest = self.text(name, area, Type::display(area.height).coloured(Colour::Accent).left());
        self.text(
            note,
            rest.cut_left(area.height * 0.4).1.moved(0.0, area.height * 0.1),
            Type::soft(area.height * 0.58).left(),
        );
    }

    /// A game's name after its icon.
    pub fn title(&mut self, icon: Icon, name: &str, area: Area) {
        let (emblem, words) = area.cut_left(area.height);
        self.icon(icon, emblem.square(area.height * 0.85)).fill(Colour::GoldWash).line(Colour::Accent, 1.6);
        self.text(name, words.cut_left(3.0).1, Type::display(area.height * 0.82).coloured(Colour::Accent).left());
    }

    /// A label, and a line to write on.
    pub fn write_in(&mut self, label: &str, area: Area) {
        self.rule((area.x, area.bottom()), (area.right(), area.bottom())).line(Colour::SoftInk, 1.0);
        self.text(label, area.cut_left(area.width * LABEL_SHARE).0, Type::soft(area.height * 0.44).left());
    }

    /// Handwriting on the line of a [`Self::write_in`] with this label and area.
    pub fn written_in(&mut self, text: &str, label: &str, area: Area) {
        let taken = Type::soft(area.height * 0.44).width_of(label).min(area.width * LABEL_SHARE);
        self.whole_text(text, area.cut_left(taken + 5.0).1, Type::hand(area.height * 0.7).left());
    }
}

/// A small seal gives more of itself to its number.
fn seal_type(seal: Area) -> Type {
    Type::bold(LEAST_LEGIBLE.clamp(seal.shorter_side() * 0.56, seal.shorter_side() * 0.62))
}
