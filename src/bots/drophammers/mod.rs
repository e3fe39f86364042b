mod casual;
mod sums;
mod turn;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Level, Playable, Verdict};
use crate::rules::drophammers::{Due, Ending, Journey, JourneyMove, Phase};
use crate::rules::{Face, Game};

/// A fight can go on for ever, so bots give up rather than start another round after this many.
const MOST_ROUNDS: u32 = 200;

impl Playable for Journey {
    const LEVELS: &[Level] = &[Level::Random, Level::Casual];

    fn decide(&self, level: Level, whim: &mut ChaCha8Rng) -> Option<JourneyMove> {
        match (self.phase(), level) {
            (Phase::Rolling(Due::Dwarf(seat)), _) if seat == self.lead() && self.round() >= MOST_ROUNDS => {
                Some(JourneyMove::Quit)
            }
            (Phase::Rolling(_) | Phase::Over(_), _) => None,
            (Phase::Travelling, _) => Some(JourneyMove::March),
            (_, Level::Random) => self.legal().choose(whim).cloned(),
            (_, Level::Casual) => casual::decide(self),
        }
    }

    fn roll(faces: Vec<Face>) -> Option<JourneyMove> {
        Some(JourneyMove::Roll(faces))
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(match self.phase() {
            Phase::Over(Ending::Won) => Verdict::Won,
            Phase::Over(Ending::Completed) => Verdict::Completed,
            _ => Verdict::Lost,
        })
    }
}
