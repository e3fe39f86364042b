//! The sheet read aloud: each cell's name and state, and what a tap on it would do.

use super::names::{price, tech_name};
use crate::rules::kingdom::{COFFERS, Price, SeatMove, Sheet, SheetCell, Tech};
use crate::rules::pencil::Value;
use crate::words::{NamedCell, capitalized, list};

/// All of a sheet that bears on what is said about one cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CellState {
    cell: SheetCell,
    value: Value,
    /// The goods spent of those produced, or the defenses against the attacks.
    answered: u16,
}

impl CellState {
    pub fn of(sheet: &Sheet, cell: SheetCell) -> Self {
        let answered = match cell {
            SheetCell::Produced(good, row) => sheet.get(SheetCell::Spent(good, row)).number(),
            SheetCell::Attacks(border) => sheet.get(SheetCell::Defenses(border)).number(),
            _ => 0,
        };
        Self { cell, value: sheet.get(cell), answered }
    }

    /// A run of spaces is never marked as a whole.
    pub fn is_marked(&self) -> bool {
        use SheetCell::{Attacks, CoffersSpent, Produced};
        let is_run = matches!(self.cell, Produced(..) | Attacks(_) | CoffersSpent | SheetCell::Tech(Tech::Prestige));
        !is_run && self.value != Value::Number(0)
    }
}

/// A cell's name and state.
pub fn cell_state(&CellState { cell, ref value, answered }: &CellState) -> String {
    let count = value.number();
    let name = capitalized(cell.name());
    let either = |yes: &str, no: &str| format!("{name}, {}", if count > 0 { yes } else { no });
    match cell {
        SheetCell::Built(..) => either("built", "not built"),
        SheetCell::Lost(_) => either("crossed off", "producing"),
        SheetCell::Home(_) => either("called", "not called"),
        SheetCell::Tech(Tech::Prestige) => format!("{name}, {count} of {} steps", Tech::Prestige.steps()),
        SheetCell::Tech(tech) => format!("{}, {}", tech_name(tech), if count > 0 { "owned" } else { "not owned" }),
        SheetCell::CoffersSpent => format!("Coffers, {count} of {COFFERS} gems spent"),
        SheetCell::Spent(..) | SheetCell::Defenses(_) => format!("{name}, {count}"),
        SheetCell::Produced(good, row) => format!("{name}, {count} of {} produced, {answered} spent", good.spaces(row)),
        SheetCell::Attacks(border) => {
            let (name, sums) = (capitalized(border.to_string()), list(border.attacked_on(), "or"));
            format!("{name} border, attacked on {sums}: {count} attacks, {answered} defenses")
        }
        SheetCell::Space(track, position) => {
            let space = track.spaces()[position];
            let written = if *value == Value::Number(0) { "empty".to_owned() } else { value.to_string() };
            let gate = if space.gate { ", gate" } else { "" };
            let points = if space.points > 0 { format!(", {} points", space.points) } else { String::new() };
            format!("{name}: {written}{gate}, reward {}{points}", space.reward)
        }
    }
}

/// The name and state of one space of a counted cell, numbered from 1.
pub fn space_state(&CellState { cell, ref value, answered }: &CellState, number: u8) -> String {
    let state = match cell {
        SheetCell::Produced(..) if answered >= number.into() => "spent",
        _ if value.number() >= number.into() => "marked",
        _ => "empty",
    };
    format!("{}, space {number}: {state}", capitalized(cell.name()))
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
