//! The parts of a score, as the sheet and the results show them.

use super::icons;
use crate::games::kingdom::rules::Sheet;
use crate::msg;
use crate::ui::icon::Icon;
use crate::ui::in_play::Breakdown;
use crate::words::Message;

pub static SCORE_PARTS: &[(Icon, Message)] = &[
    (icons::FOOD, msg!("kingdom-food")),
    (icons::GEM, msg!("kingdom-gems")),
    (Icon::CROWN, msg!("kingdom-prestige")),
    (Icon::FLAG, msg!("kingdom-adventures")),
];

/// In the order of [`SCORE_PARTS`].
pub fn points_by_part(sheet: &Sheet) -> Vec<i32> {
    let score = sheet.score();
    [score.food, score.gems, score.prestige, score.adventures].map(i32::from).to_vec()
}

pub fn breakdown(sheets: &[Sheet]) -> Breakdown {
    Breakdown { verdict: None, parts: SCORE_PARTS, seats: sheets.iter().map(points_by_part).collect() }
}
