//! The rule of each thing on the sheet, shown on the spot.

use crate::games::kingdom::rules::{PRESTIGE_POINTS, SheetCell, Space, Tech};
use crate::msg;
use crate::words::{Arg, Message, and, or, sentences};

pub fn rule_of(cell: SheetCell) -> Message {
    match cell {
        SheetCell::Built(building, row) => msg!("kingdom-rule-building", building, row),
        SheetCell::Lost(row) => msg!("kingdom-rule-die", row),
        SheetCell::Produced(good, row) | SheetCell::Spent(good, row) => {
            msg!("kingdom-rule-goods", good, points = good.points(row))
        }
        SheetCell::CoffersSpent => msg!("kingdom-rule-coffers"),
        SheetCell::Attacks(border) => {
            let sums = border.attacked_on().iter().copied().map(Arg::from).chain([msg!("kingdom-chosen-seven").into()]);
            msg!("kingdom-rule-attacks", border, sums = or(sums))
        }
        SheetCell::Defenses(_) => msg!("kingdom-rule-defenses"),
        SheetCell::Tech(tech) => {
            let effect = match tech {
                Tech::Prestige => msg!("kingdom-rule-prestige", points = and(PRESTIGE_POINTS)),
                _ => msg!("kingdom-rule-power", tech),
            };
            sentences([effect, msg!("kingdom-rule-research")])
        }
        SheetCell::Space(track, position) => rule_of_space(track.spaces()[position]),
        SheetCell::Home(_) => msg!("kingdom-rule-home"),
    }
}

fn rule_of_space(Space { reward, gate, points }: Space) -> Message {
    let rules = [
        Some(msg!("kingdom-rule-space")),
        gate.then_some(msg!("kingdom-rule-gate")),
        (points > 0).then(|| msg!("kingdom-rule-space-points", points)),
        Some(msg!("kingdom-rule-space-reward", reward, count = 1)),
    ];
    sentences(rules.into_iter().flatten())
}
