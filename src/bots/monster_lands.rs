use rand::rngs::ChaCha8Rng;

use super::{Level, Playable};
use crate::rules::Face;
use crate::rules::monster_lands::{Campaign, CampaignMove};

/// A companion knows too little of its game to play it.
impl Playable for Campaign {
    fn decide(&self, _: &[Option<Level>], _: &mut ChaCha8Rng) -> Option<CampaignMove> {
        None
    }

    fn roll(count: usize, die: impl FnMut() -> Face) -> CampaignMove {
        CampaignMove::Roll(std::iter::repeat_with(die).take(count).collect())
    }
}
