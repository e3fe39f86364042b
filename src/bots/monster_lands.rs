use rand::rngs::ChaCha8Rng;

use super::{Level, Playable};
use crate::rules::Face;
use crate::rules::monster_lands::{Campaign, CampaignMove};

/// A companion knows too little of its game to play it, so it has no bots.
impl Playable for Campaign {
    const LEVELS: &[Level] = &[];

    fn decide(&self, _: Level, _: &mut ChaCha8Rng) -> Option<CampaignMove> {
        None
    }

    fn roll(faces: Vec<Face>) -> Option<CampaignMove> {
        Some(CampaignMove::Roll(faces))
    }
}
