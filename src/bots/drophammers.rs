use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::{Level, Playable};
use crate::rules::drophammers::{Journey, JourneyMove, Phase};
use crate::rules::{Face, Seat};

impl Playable for Journey {
    fn deciding_seat(&self) -> Option<Seat> {
        Seat::all(self.party_size()).find(|seat| !self.legal_for(*seat).is_empty())
    }

    fn decide(&self, seat: Seat, _: Level, whim: &mut ChaCha8Rng) -> Option<JourneyMove> {
        Some(JourneyMove::Seat(seat, self.legal_for(seat).choose(whim)?.clone()))
    }

    fn roll(&self, die: impl FnMut() -> Face) -> Option<JourneyMove> {
        Some(match self.phase() {
            Phase::Rolling(due) => JourneyMove::Roll(std::iter::repeat_with(die).take(self.dice_for(due)).collect()),
            _ => JourneyMove::March,
        })
    }
}
