//! The bots of Kingdom Dice. `docs/bots.md` says how they play, and `docs/training.md` where the weights come from.

pub mod casual;
pub mod expert;
mod fallible;
pub mod features;
pub mod network;
pub mod outlook;
pub mod position;
pub mod review;

use rand::rngs::ChaCha8Rng;

use crate::games::kingdom::rules::{Dice, Kingdom, KingdomMove, Stage};
use crate::play::bots::{Level, Playable, below, play_one_by_one};
use crate::rules::{Face, Seat};

impl Playable for Kingdom {
    fn decide(&self, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> Option<KingdomMove> {
        let mut seats = self.realms().zip(bots);
        let ((seat, realm), level) =
            seats.find(|((_, realm), level)| level.is_some() && realm.stage() != Stage::Done)?;
        let mv = match (*level)? {
            Level::Random => Some(realm.legal()).and_then(|legal| legal.get(below(rng, legal.len())).copied()),
            Level::Casual => casual::decide(realm, rng),
            Level::Keen => fallible::decide(self, seat, fallible::KEEN, rng),
            Level::Strong => fallible::decide(self, seat, fallible::STRONG, rng),
            Level::Expert => expert::advise(self, seat).map(|advice| advice.mv),
        };
        Some(KingdomMove::Seat(seat, mv?))
    }

    /// A random bot needs no sight of the other sheets, so its seat can play a round in one go.
    fn play_on(&mut self, bots: &[Option<Level>], rng: &mut ChaCha8Rng) -> u64 {
        if bots.iter().any(|level| *level != Some(Level::Random)) {
            return play_one_by_one(self, bots, rng);
        }
        Seat::all(bots.len()).map(|seat| self.play_round_by_picks(seat, |count| below(rng, count))).sum()
    }

    fn roll(_: usize, mut die: impl FnMut() -> Face) -> KingdomMove {
        KingdomMove::Roll(Dice([die(), die()]))
    }
}
