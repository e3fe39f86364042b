//! Players that are not people. They use only the public rules and never see the dice to come.

mod drophammers;
mod kingdom;
mod monster_lands;
mod simulate;

pub use simulate::{Outcome, Simulator, Tally, simulator};

use rand::rngs::ChaCha8Rng;

use crate::rules::{Face, Game, keywords};

keywords! {
    Level { Random = "random", Casual = "casual" }
}

/// How a cooperative game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Lost,
    /// The end was reached, short of a full win.
    Completed,
    Won,
}

/// A game that bots can play.
pub trait Playable: Game {
    /// The bots that this game has.
    const LEVELS: &[Level];

    /// The next move of a seat or of the table, or none if chance is next. `whim` is the bot's own generator.
    fn decide(&self, level: Level, whim: &mut ChaCha8Rng) -> Option<Self::Move>;

    /// The chance move that shows these faces.
    fn roll(faces: Vec<Face>) -> Option<Self::Move>;

    /// How a finished game went, if its players win or lose together.
    fn verdict(&self) -> Option<Verdict> {
        None
    }
}
