//! The sheet read aloud: each cell's name and state, and what a tap on it would do.

use super::names::goods_list;
use crate::games::kingdom::rules::{ByGood, COFFERS, SeatMove, Sheet, SheetCell, Space, Tech};
use crate::msg;
use crate::rules::pencil::Value;
use crate::words::{Arg, Message, NamedCell, or};

/// A run of spaces is never marked as a whole.
pub fn is_marked(sheet: &Sheet, cell: SheetCell) -> bool {
    use SheetCell::{Attacks, CoffersSpent, Produced};
    let is_run = matches!(cell, Produced(..) | Attacks(_) | CoffersSpent | SheetCell::Tech(Tech::Prestige));
    !is_run && sheet.get(cell) != Value::Number(0)
}

/// A cell's name and state.
pub fn cell_state(sheet: &Sheet, cell: SheetCell) -> Message {
    let (name, count) = (cell.name(), sheet.get(cell).number());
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
            let spent = sheet.rows[row].goods[good].spent;
            msg!("kingdom-state-produced", cell = name, count, most = good.spaces(row), spent)
        }
        SheetCell::Attacks(border) => {
            let sums = or(border.attacked_on().iter().copied());
            msg!("kingdom-state-border", border, sums, attacks = count, defenses = sheet.borders[border].defenses)
        }
        SheetCell::Space(track, position) => {
            let Space { reward, gate, points } = track.spaces()[position];
            let written: Arg = match sheet.get(cell) {
                Value::Number(0) => msg!("kingdom-state-empty").into(),
                value => value.to_string().into(),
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
pub fn space_state(sheet: &Sheet, cell: SheetCell, number: u8) -> Message {
    let (name, reaches) = (cell.name(), |cell| sheet.get(cell).number() >= number.into());
    match cell {
        SheetCell::Produced(good, row) if reaches(SheetCell::Spent(good, row)) => {
            msg!("kingdom-space-spent", cell = name, number)
        }
        _ if reaches(cell) => msg!("kingdom-space-marked", cell = name, number),
        _ => msg!("kingdom-space-empty", cell = name, number),
    }
}

/// A cell's name and state, and then the move that a tap on it plays.
pub fn cell_with_offer(state: Message, mv: SeatMove, cost: ByGood<u8>) -> Message {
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
    if cost == ByGood::default() {
        msg!("kingdom-state-with-offer", state, offer)
    } else {
        msg!("kingdom-state-with-priced-offer", state, offer, price = goods_list(cost))
    }
}
