//! The parts of a dwarf's score.

use super::icons;
use crate::drawing::Icon;
use crate::games::drophammers::rules::{Ending, Sheets};
use crate::games::drophammers::words::verdict;
use crate::msg;
use crate::play::Breakdown;
use crate::words::Message;

pub fn breakdown(marks: &Sheets, ending: Option<Ending>) -> Breakdown {
    static PARTS: [(Icon, Message); 3] = [
        (icons::HAMMER, msg!("drophammers-rows")),
        (icons::XP, msg!("drophammers-xp")),
        (icons::HEART, msg!("drophammers-hp")),
    ];
    Breakdown {
        verdict: ending.map(verdict),
        parts: &PARTS,
        seats: marks.dwarves.iter().map(|dwarf| dwarf.score().to_vec()).collect(),
    }
}
