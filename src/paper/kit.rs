//! What a game prints.

use super::page::{BODY, PAGE, Page};
use super::{palette, pictures};
use crate::drawing::{LEAST_LEGIBLE, Layer, Type};
use crate::play::{Rulebook, Session};
use crate::t;
use crate::words::Message;

pub struct Kit {
    pub rulebook: &'static Rulebook,
    pub credit: Message,
    /// `0xRRGGBB`.
    pub accent: u32,
    /// The files that its pictures come from, each a [`crate::picture_file`].
    pub pictures: &'static [&'static str],
    /// A session with no moves and no names gives blank sheets, one for each of its seats.
    pub draw: fn(&Session, Options) -> Vec<Page>,
    /// Whether it heeds [`Options::two_to_a_page`].
    pub has_half_sheets: bool,
    pub draw_rolls: Option<DrawRolls>,
}

/// A page of the rolls that a table code gives, or what is wrong with the code.
type DrawRolls = fn(&str) -> Result<Page, Message>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub two_to_a_page: bool,
    pub black_ink: bool,
}

impl Kit {
    pub fn pages(&self, session: &Session, options: Options) -> Vec<Page> {
        (self.draw)(session, options).into_iter().map(|page| self.finished(page, options)).collect()
    }

    /// `None` for a game that has no table codes.
    pub fn page_of_rolls(&self, code: &str, options: Options) -> Option<Result<Page, Message>> {
        self.draw_rolls.map(|draw| Ok(self.finished(draw(code)?, options)))
    }

    /// A drawing in the colours of the game's pages. Its pictures stay as they are.
    pub fn in_colour(&self, layer: &Layer) -> Layer {
        layer.recoloured(|role| palette::in_colour(role, self.accent))
    }

    /// With its credit, in exact colours, and with its pictures traced.
    fn finished(&self, Page { name, mut layer }: Page, options: Options) -> Page {
        let credit = t!("paper-credit", game = self.rulebook.game.name(), credit = self.credit.clone());
        layer.whole_text(&credit, PAGE.cut_top(BODY.height + 6.0).1, Type::soft(LEAST_LEGIBLE));
        let exact =
            |role| if options.black_ink { palette::in_black(role) } else { palette::in_colour(role, self.accent) };
        Page { name, layer: pictures::traced(layer.recoloured(exact), self.pictures, options.black_ink) }
    }
}
