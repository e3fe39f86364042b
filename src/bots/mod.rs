//! Players that are not people. They use only the public rules and never see the dice to come.

mod drophammers;
mod kingdom;
mod simulate;

pub use simulate::{Outcome, Tally, simulator};

use rand::rngs::ChaCha8Rng;

use crate::rules::{Face, Game, Seat, keywords};

keywords! {
    Level { Random = "random" }
}

/// A game that bots can play.
pub trait Playable: Game {
    /// A seat that has a decision to make.
    fn deciding_seat(&self) -> Option<Seat>;

    /// A legal move for the seat. `whim` is the bot's own generator, apart from the dice.
    fn decide(&self, seat: Seat, level: Level, whim: &mut ChaCha8Rng) -> Option<Self::Move>;

    /// The chance move for the awaited dice.
    fn roll(&self, die: impl FnMut() -> Face) -> Option<Self::Move>;
}
