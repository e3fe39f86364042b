use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Level, Playable};
use crate::rules::kingdom::{Dice, Kingdom, KingdomMove};
use crate::rules::{Face, Seat};

impl Playable for Kingdom {
    fn deciding_seat(&self) -> Option<Seat> {
        self.still_playing()
    }

    fn decide(&self, seat: Seat, level: Level, whim: &mut ChaCha8Rng) -> Option<KingdomMove> {
        let mv = match level {
            Level::Random => *self.realm(seat)?.legal().choose(whim)?,
        };
        Some(KingdomMove::Seat(seat, mv))
    }

    fn roll(&self, mut die: impl FnMut() -> Face) -> Option<KingdomMove> {
        Some(KingdomMove::Roll(Dice([die(), die()])))
    }
}
