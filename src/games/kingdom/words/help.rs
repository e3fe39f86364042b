//! The rule of each thing on the sheet, shown on the spot, and the reminder printed beneath it.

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

/// Enough to play from paper: each step's heading and its rule.
pub fn reminder() -> Vec<(Message, Message)> {
    vec![
        (msg!("kingdom-reminder-start-title"), msg!("kingdom-reminder-start")),
        (msg!("kingdom-reminder-roll-title"), msg!("kingdom-reminder-roll")),
        (msg!("kingdom-reminder-attack-title"), msg!("kingdom-reminder-attack")),
        (msg!("kingdom-reminder-produce-title"), msg!("kingdom-reminder-produce")),
        (msg!("kingdom-reminder-act-title"), msg!("kingdom-reminder-act")),
        (msg!("kingdom-reminder-hire-title"), msg!("kingdom-reminder-hire")),
        (msg!("kingdom-reminder-end-title"), msg!("kingdom-reminder-end")),
    ]
}
