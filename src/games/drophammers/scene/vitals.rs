//! A dwarf's score and its parts, in the dock.

use crate::drawing::Icon;
use crate::games::drophammers::rules::DwarfSheet;
use crate::games::drophammers::sheet::icons;
use crate::msg;
use crate::scene::Block;
use crate::scene::widgets::chip;

pub fn vitals(dwarf: &DwarfSheet) -> Vec<Block> {
    let [rows, xp, hp] = dwarf.score();
    vec![
        chip(icons::HEART, msg!("drophammers-hp"), hp),
        chip(icons::XP, msg!("drophammers-xp"), xp),
        chip(Icon::STAR, msg!("score"), rows + xp + hp),
    ]
}
