//! A game that its players bring themselves. It has no rules, and each set-up of it is another game to them.

use crate::rules::{Ranking, Setup};
use crate::words::Message;

#[derive(Debug)]
pub struct Homemade {
    /// What they are all called together. The message is in `locales/*/home`.
    pub name: &'static Message,
    /// What a table code calls the game, below 16.
    pub number_in_codes: u8,
    pub edition_of: fn(&Setup) -> Option<Edition>,
    /// Two set-ups can share dice by a table code if this is the same for both.
    pub dice_of: fn(&Setup) -> String,
}

/// What people would say that they played. Scores compare only within one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition {
    pub title: String,
    pub ranking: Ranking,
}
