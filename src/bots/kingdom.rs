use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Level, Playable};
use crate::rules::Face;
use crate::rules::kingdom::{Dice, Kingdom, KingdomMove};

impl Playable for Kingdom {
    const LEVELS: &[Level] = &[Level::Random];

    fn decide(&self, _: Level, whim: &mut ChaCha8Rng) -> Option<KingdomMove> {
        let seat = self.still_playing()?;
        Some(KingdomMove::Seat(seat, *self.realm(seat)?.legal().choose(whim)?))
    }

    fn roll(faces: Vec<Face>) -> Option<KingdomMove> {
        Some(KingdomMove::Roll(Dice(faces.try_into().ok()?)))
    }
}
