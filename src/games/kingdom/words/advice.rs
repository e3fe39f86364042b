//! What the expert says in a hint and in a review.

use crate::games::kingdom::rules::{Good, Place, SeatMove};
use crate::msg;
use crate::words::Message;

/// A move as something to do, in a round with this sum.
pub fn instruction(mv: SeatMove, sum: u8) -> Message {
    match mv {
        SeatMove::Start(row) => msg!("kingdom-do-start", row),
        SeatMove::Attack(border) => msg!("kingdom-do-attack", border),
        SeatMove::Raid(row) => msg!("kingdom-do-raid", row),
        SeatMove::Build(building, row, Good::Food) => msg!("kingdom-do-build", building, row),
        SeatMove::Build(building, row, Good::Gem) => msg!("kingdom-do-build-with-gems", building, row),
        SeatMove::Defend => msg!("kingdom-do-defend"),
        SeatMove::Research(tech) => msg!("kingdom-do-research", tech),
        SeatMove::Hire(track) => msg!("kingdom-do-hire", sum, track),
        SeatMove::Leap => msg!("kingdom-do-leap"),
        SeatMove::Extend => msg!("kingdom-do-extend"),
        SeatMove::Home => msg!("kingdom-do-home"),
        SeatMove::Take(Place::Good(good, row)) => msg!("kingdom-do-take-good", good, row),
        SeatMove::Take(Place::Building(building, row)) => msg!("kingdom-do-take-building", building, row),
        SeatMove::Take(Place::Defense(border)) => msg!("kingdom-do-take-defense", border),
        SeatMove::Take(Place::Tech(tech)) => msg!("kingdom-do-take-tech", tech),
        SeatMove::Done => msg!("kingdom-do-done"),
    }
}

pub fn hint(mv: SeatMove, sum: u8, expected: f32, next_best: Option<f32>) -> Message {
    let whole = |score: f32| score.round() as i32;
    let (action, score) = (instruction(mv, sum), whole(expected));
    match next_best.map(whole) {
        None => msg!("kingdom-hint-only", action, score),
        Some(next_best) if next_best == score => msg!("kingdom-hint-close", action, score),
        Some(next_best) => msg!("kingdom-hint-clear", action, score, next_best),
    }
}

pub fn winning_hint(mv: SeatMove, sum: u8, score: f32) -> Message {
    msg!("kingdom-hint-winning", action = instruction(mv, sum), score = score as i32)
}
