//! What the expert says in a hint and in a review.

use super::names::{goods, tech_name};
use crate::rules::kingdom::{Payment, Place, SeatMove, Tech};
use crate::words::capitalized;

/// A move as something to do, in a round with this sum.
pub fn instruction(mv: SeatMove, sum: u8) -> String {
    match mv {
        SeatMove::Start(row) => format!("start with farm {row}"),
        SeatMove::Attack(border) => format!("take the attack on the {border}"),
        SeatMove::Raid(row) => format!("cross off production die {row}"),
        SeatMove::Build(building, row, Payment::Food) => format!("build {building} {row}"),
        SeatMove::Build(building, row, Payment::Gems) => format!("build {building} {row} with gems"),
        SeatMove::Defend => "build defenses".into(),
        SeatMove::Research(tech) => format!("research {}", tech_name(tech)),
        SeatMove::Hire(track) => format!("write {sum} on adventure {track}"),
        SeatMove::Leap => "pay the gate for the scouts' X".into(),
        SeatMove::Extend => "buy an X".into(),
        SeatMove::Home => "call the adventure home".into(),
        SeatMove::Take(Place::Good(good, row)) => format!("take {} in row {row}", goods(good, 1)),
        SeatMove::Take(Place::Building(building, row)) => format!("take {building} {row}"),
        SeatMove::Take(Place::Defense(border)) => format!("defend the {border}"),
        SeatMove::Take(Place::Tech(Tech::Prestige)) => "take a step of prestige".into(),
        SeatMove::Take(Place::Tech(tech)) => format!("take {}", tech_name(tech)),
        SeatMove::Done => "end your round".into(),
    }
}

pub fn hint(mv: SeatMove, sum: u8, expected: f32, next_best: Option<f32>) -> String {
    let whole = |score: f32| score.round() as i32;
    let against = match next_best.map(whole) {
        None => String::new(),
        Some(next_best) if next_best == whole(expected) => ", and the next best is about as good".into(),
        Some(next_best) => format!(", against {next_best} for the next best"),
    };
    format!("{}: expected final score {}{against}.", capitalized(instruction(mv, sum)), whole(expected))
}

pub fn winning_hint(mv: SeatMove, sum: u8, score: f32) -> String {
    format!(
        "{}: you can end the game this round on {}, which should win.",
        capitalized(instruction(mv, sum)),
        score as i32
    )
}
