//! Players that are not people. They use only the public rules and never see the dice to come.

mod simulate;
mod tally;

pub use simulate::{Outcome, Simulator, StartSimulator, simulator_of};
pub use tally::Tally;

use rand::Rng;
use rand::rngs::ChaCha8Rng;

use crate::rules::{Events, Face, Game, keywords};

keywords! {
    Level { Random = "random", Casual = "casual", Keen = "keen", Strong = "strong", Expert = "expert" }
}

/// A game that bots can play.
pub trait Playable: Game {
    /// The next move of any seat that has a bot. `bots` holds each seat's, and `rng` is their own generator.
    fn decide(&self, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> Option<Self::Move>;

    /// Plays what [`Self::decide`] gives until it gives nothing, and counts the moves.
    fn play_on(&mut self, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> u64 {
        play_one_by_one(self, bots, rng)
    }

    /// What the table does when no seat has anything to say and chance is not next. In the app, a person taps for it.
    fn table_move(&self) -> Option<Self::Move> {
        None
    }

    /// The chance move of `count` dice, each thrown by `die`.
    fn roll(count: usize, die: impl FnMut() -> Face) -> Self::Move;
}

pub fn play_one_by_one<G: Playable>(game: &mut G, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> u64 {
    let mut moves = 0;
    while let Some(mv) = game.decide(bots, rng) {
        assert!(game.apply(&mv, &mut Events::ignored()).is_ok(), "a bot chose {mv}, which is not legal");
        moves += 1;
    }
    moves
}

/// Removes the item of the highest worth, the earliest among equals.
pub fn take_best<T>(items: &mut Vec<T>, worth: impl Fn(&T) -> f32) -> Option<T> {
    let best = (0..items.len()).reduce(|best, at| if worth(&items[at]) > worth(&items[best]) { at } else { best })?;
    Some(items.remove(best))
}

/// A number below a small limit, fair to one part in a hundred million and quicker than an exact draw.
#[inline]
pub fn below(generator: &mut ChaCha8Rng, limit: usize) -> usize {
    ((u64::from(generator.next_u32()) * limit as u64) >> u32::BITS) as usize
}
