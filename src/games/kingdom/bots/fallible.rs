//! The players between the newcomer and the expert. Each has the newcomer's idea first, and may see a better one.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::casual;
use super::expert::{advise, expectation, outlook};
use crate::games::kingdom::rules::{Kingdom, SeatMove};
use crate::rules::Seat;

/// The gain in points that each notices half of the time. They are tuned to the mean scores in `docs/bots.md`.
pub const KEEN: f32 = 5.0;
pub const STRONG: f32 = 2.1;

/// The more that the better move gains, the likelier it is to be seen. So small slips are common and large ones rare.
pub fn decide(game: &Kingdom, seat: Seat, half_seen_gain: f32, rng: &mut ChaCha8Rng) -> Option<SeatMove> {
    let (habit, advice) = (casual::decide(game.realm(seat)?, rng)?, advise(game, seat)?);
    if habit == advice.mv || advice.wins_now {
        return Some(advice.mv);
    }
    let gain = (advice.expected - expectation(outlook(game, seat)?.after(habit))).max(0.0);
    let is_seen = rng.random::<f32>() * (gain * gain + half_seen_gain * half_seen_gain) < gain * gain;
    Some(if is_seen { advice.mv } else { habit })
}
