//! The bots of Dwarves and Drophammers. `docs/bots.md` says how they play.

mod casual;
mod charts;
pub mod expert;
mod plan;
pub mod review;
mod sums;
mod threat;
mod turn;
mod worth;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::rules::{Due, Journey, JourneyMove, Phase, SeatMove};
use crate::play::bots::{Level, Playable, below};
use crate::rules::{Face, Game, Keyword, Move, Seat};

/// A fight can go on for ever, so a table of bots gives up rather than start another round after this many.
const MOST_ROUNDS: u32 = 200;

impl Playable for Journey {
    fn decide(&self, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> Option<JourneyMove> {
        if !matches!(self.phase(), Phase::Placing(_) | Phase::Reacting | Phase::Levelling) {
            return None;
        }
        Level::all().filter(|level| bots.contains(&Some(*level))).find_map(|level| {
            let plays = |seat: Seat| bots.get(seat.index()) == Some(&Some(level));
            match level {
                Level::Random => moves_of(self, &plays).choose(rng).cloned(),
                _ if thinks_ahead(level, rng) => expert::decide(self, &plays),
                _ => casual::decide(self, &plays),
            }
        })
    }

    fn table_move(&self) -> Option<JourneyMove> {
        match self.phase() {
            Phase::ChoosingLead => Some(JourneyMove::Seat(Seat::FIRST, SeatMove::Lead)),
            Phase::Travelling => Some(JourneyMove::March),
            Phase::Reacting => Some(JourneyMove::Brace),
            Phase::Rolling(Due::Dwarf(seat)) if seat == self.lead() && self.round() >= MOST_ROUNDS => {
                Some(JourneyMove::Quit)
            }
            _ => None,
        }
    }

    fn roll(count: usize, die: impl FnMut() -> Face) -> JourneyMove {
        JourneyMove::Roll(std::iter::repeat_with(die).take(count).collect())
    }
}

/// Whether this decision is planned, or left to habit. The shares are tuned to the rates in `docs/bots.md`.
fn thinks_ahead(level: Level, rng: &mut ChaCha8Rng) -> bool {
    match level {
        Level::Random | Level::Casual => false,
        Level::Keen => below(rng, 100) < 40,
        Level::Strong => below(rng, 100) < 65,
        Level::Expert => true,
    }
}

/// Whether a bot plays a seat.
type Plays<'a> = &'a dyn Fn(Seat) -> bool;

fn moves_of(journey: &Journey, plays: Plays) -> Vec<JourneyMove> {
    journey.legal().into_iter().filter(|mv| mv.chooser().is_some_and(plays)).collect()
}
