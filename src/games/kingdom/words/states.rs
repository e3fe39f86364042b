//! The sheet read aloud: each cell's name and state, and what a tap on it would do.

use super::names::price;
use crate::games::kingdom::rules::{COFFERS, Price, SeatMove, Sheet, SheetCell, Space, Tech};
use crate::msg;
use crate::rules::pencil::Value;
use crate::words::{Arg, Message, NamedCell, or};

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
pub fn cell_state(&CellState { cell, ref value, answered }: &CellState) -> Message {
    let (name, count) = (cell.name(), value.number());
    let marked = count > 0;
    match cell {
        SheetCell::Built(..) => msg!("kingdom-state-building", cell = name, marked),
        SheetCell::Lost(_) => msg!("kingdom-state-die", cell = name, marked),
        SheetCell::Home(_) => msg!("kingdom-state-home", cell = name, marked),
        SheetCell::Tech(Tech::Prestige) => {
            msg!("kingdom-state-prestige", cell = name, count, most = Tech::Prestige.steps())
        }
        SheetCell::Tech(_) => msg!("kingdom-state-power", cell = name, marked),
        SheetCell::CoffersSpent => msg!("kingdom-state-coffers", count, most = COFFERS),
        SheetCell::Spent(..) | SheetCell::Defenses(_) => msg!("kingdom-state-count", cell = name, count),
        SheetCell::Produced(good, row) => {
            msg!("kingdom-state-produced", cell = name, count, most = good.spaces(row), spent = answered)
        }
        SheetCell::Attacks(border) => {
            let sums = or(border.attacked_on().iter().copied());
            msg!("kingdom-state-border", border, sums, attacks = count, defenses = answered)
        }
        SheetCell::Space(track, position) => {
            let Space { reward, gate, points } = track.spaces()[position];
            let written: Arg = match value {
                Value::Number(0) => msg!("kingdom-state-empty").into(),
                _ => value.to_string().into(),
            };
            if gate {
                msg!("kingdom-state-gate", cell = name, written, reward, points)
            } else {
                msg!("kingdom-state-adventure", cell = name, written, reward, points)
            }
        }
    }
}

/// The name and state of one space of a counted cell, numbered from 1.
pub fn space_state(&CellState { cell, ref value, answered }: &CellState, number: u8) -> Message {
    match cell {
        SheetCell::Produced(..) if answered >= number.into() => msg!("kingdom-space-spent", cell = cell.name(), number),
        _ if value.number() >= number.into() => msg!("kingdom-space-marked", cell = cell.name(), number),
        _ => msg!("kingdom-space-empty", cell = cell.name(), number),
    }
}

/// A cell's name and state, and then the move that a tap on it plays.
pub fn cell_with_offer(state: &CellState, mv: SeatMove, cost: Price) -> Message {
    let offer = match mv {
        SeatMove::Start(_) => msg!("kingdom-offer-start"),
        SeatMove::Attack(_) => msg!("kingdom-offer-attack"),
        SeatMove::Raid(_) => msg!("kingdom-offer-raid"),
        SeatMove::Build(..) => msg!("kingdom-offer-build"),
        SeatMove::Defend => msg!("kingdom-offer-defend"),
        SeatMove::Research(_) => msg!("kingdom-offer-research"),
        SeatMove::Hire(_) => msg!("kingdom-offer-hire"),
        SeatMove::Leap => msg!("kingdom-offer-leap"),
        SeatMove::Extend => msg!("kingdom-offer-extend"),
        SeatMove::Home => msg!("kingdom-call-home"),
        SeatMove::Take(_) => msg!("kingdom-offer-take"),
        SeatMove::Done => msg!("done"),
    };
    let state = cell_state(state);
    if cost == Price::default() {
        msg!("kingdom-state-with-offer", state, offer)
    } else {
        msg!("kingdom-state-with-priced-offer", state, offer, price = price(cost))
    }
}
