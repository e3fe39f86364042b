//! What the app says about the games: prompts, refusals, log lines and names.

mod errors;
mod pencil;
mod phrases;

pub mod drophammers;
pub mod kingdom;
pub mod monster_lands;

pub use errors::{field_error, notation_error, problem, start_error};
pub use pencil::NamedCell;
pub use phrases::{capitalized, counted, list, player_name, plays_itself, printable, quoted, winners};

use crate::rules::{Game, Seat};

/// How a game introduces itself.
pub struct About {
    pub title: &'static str,
    pub pitch: &'static str,
    pub credit: &'static str,
    /// Each house rule's id, name and effect.
    pub house_rules: &'static [(&'static str, &'static str, &'static str)],
    /// The same for the options that are the game's own.
    pub variants: &'static [(&'static str, &'static str, &'static str)],
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// Whose sheet it is about, if one seat's.
    pub seat: Option<Seat>,
    pub text: String,
}

/// A game whose refusals and moves can be put into sentences.
pub trait Narrated: Game {
    fn explain(&self, refusal: &Self::Refusal, names: &[String]) -> String;

    /// Tells a move that has just been applied.
    fn narrate(&self, mv: &Self::Move, events: &[Self::Event], names: &[String]) -> Vec<LogLine>;

    /// What the players must see to themselves if they go on in pencil from here, since no mark holds it.
    fn loose_ends(&self, _names: &[String]) -> Vec<String> {
        Vec::new()
    }
}

impl LogLine {
    pub fn table(text: impl Into<String>) -> Self {
        Self { seat: None, text: text.into() }
    }

    pub fn seat(seat: Seat, text: impl Into<String>) -> Self {
        Self { seat: Some(seat), text: text.into() }
    }
}
