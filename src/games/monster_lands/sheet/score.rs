//! The parts of a clan's score.

use super::icons;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Affinity, Sheets};
use crate::msg;
use crate::play::Breakdown;
use crate::words::Message;

/// An icon and a name for each of `Sheets::points`.
pub static SCORE_PARTS: &[(Icon, Message)] = &[
    (Icon::CROWN, msg!("monster-lands-score-glory")),
    (Icon::FLAG, msg!("monster-lands-score-reputation")),
    (Icon::TROPHY, msg!("monster-lands-score-trophies")),
    (icons::of_affinity(Affinity::Fire), msg!("monster-lands-score-affinities")),
    (icons::COIN, msg!("monster-lands-score-gold")),
];

pub fn breakdown(marks: &Sheets) -> Breakdown {
    Breakdown {
        // The missing points could change the winner, so none is named.
        verdict: (!marks.has_rates()).then_some(msg!("verdict-unscored")),
        parts: SCORE_PARTS,
        seats: marks.clans.iter().map(|clan| marks.points(clan).to_vec()).collect(),
    }
}
