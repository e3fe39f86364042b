//! The sheet read aloud: each cell's name and state, and what a tap on it would do.

use super::names::{price, tech_name};
use crate::rules::kingdom::{COFFERS, Entry, Price, SeatMove, Sheet, SheetCell, Tech};
use crate::words::{NamedCell, capitalized, list};

/// A cell's name and state, and whether it bears a mark.
pub fn cell_state(sheet: &Sheet, cell: SheetCell) -> (String, bool) {
    let count = sheet.get(cell).number();
    let name = capitalized(cell.name());
    let either = |yes: &str, no: &str| (format!("{name}, {}", if count > 0 { yes } else { no }), count > 0);
    match cell {
        SheetCell::Built(..) => either("built", "not built"),
        SheetCell::Lost(_) => either("crossed off", "producing"),
        SheetCell::Home(_) => either("called", "not called"),
        SheetCell::Tech(Tech::Prestige) => (format!("{name}, {count} of {} steps", Tech::Prestige.steps()), false),
        SheetCell::Tech(tech) => {
            (format!("{}, {}", tech_name(tech), if count > 0 { "owned" } else { "not owned" }), count > 0)
        }
        SheetCell::CoffersSpent => (format!("Coffers, {count} of {COFFERS} gems spent"), false),
        SheetCell::Produced(good, row) | SheetCell::Spent(good, row) => {
            let stock = sheet.rows[row].goods[good];
            (format!("{name}, {} of {} produced, {} spent", stock.produced, good.spaces(row), stock.spent), false)
        }
        SheetCell::Attacks(border) | SheetCell::Defenses(border) => {
            let (marks, sums) = (sheet.borders[border], list(border.attacked_on(), "or"));
            let name = capitalized(border.to_string());
            (
                format!("{name} border, attacked on {sums}: {} attacks, {} defenses", marks.attacks, marks.defenses),
                false,
            )
        }
        SheetCell::Space(track, position) => {
            let (space, entry) = (track.spaces()[position], sheet.adventures[track].entries[position]);
            let written = match entry {
                Some(Entry::Number(number)) => number.to_string(),
                Some(Entry::Cross) => "X".to_owned(),
                None => "empty".to_owned(),
            };
            let gate = if space.gate { ", gate" } else { "" };
            let points = if space.points > 0 { format!(", {} points", space.points) } else { String::new() };
            (format!("{name}: {written}{gate}, reward {}{points}", space.reward), entry.is_some())
        }
    }
}

/// The state of one space of a counted cell, numbered from 1.
pub fn space_state(sheet: &Sheet, cell: SheetCell, number: u8) -> &'static str {
    let reaches = |cell| sheet.get(cell).number() >= number.into();
    match cell {
        SheetCell::Produced(good, row) if reaches(SheetCell::Spent(good, row)) => "spent",
        _ if reaches(cell) => "marked",
        _ => "empty",
    }
}

pub fn offer(mv: SeatMove, cost: Price) -> String {
    let action = match mv {
        SeatMove::Start(_) => "Start here",
        SeatMove::Attack(_) => "Take the attack here",
        SeatMove::Raid(_) => "Cross it off",
        SeatMove::Build(..) => "Build",
        SeatMove::Defend => "Defend",
        SeatMove::Research(_) => "Research",
        SeatMove::Hire(_) => "Hire",
        SeatMove::Leap => "Write the scouts' X",
        SeatMove::Extend => "Buy an X",
        SeatMove::Home => "Call home",
        SeatMove::Take(_) => "Place it here",
        SeatMove::Done => "Done",
    };
    if cost == Price::default() { action.to_owned() } else { format!("{action} for {}", price(cost)) }
}
