//! The dialogs of a refereed game.

mod actions;
mod lodge;
mod roster;
mod weapons;

use super::companion::Companion;
use super::question::Question;
use super::{clan_sheet, editors, rates};
use crate::games::monster_lands::rules::CampaignMove;
use crate::scene::{Dialog, Intent, Typed};
use crate::words::Message;

pub fn dialog(companion: &Companion, question: &Question, typed: &Typed) -> Result<Dialog, Message> {
    let (marks, now) = (companion.game.sheets(), companion.now);
    match *question {
        Question::WhatToWrite(seat, cell) => Ok(clan_sheet::writing(marks, seat, cell, typed)),
        Question::Rates => rates::dialog(marks, now, typed),
        Question::TileDrawn => lodge::draw(companion),
        Question::TileNumbers(ability) => Ok(lodge::tile_numbers(companion, ability, typed, None)),
        Question::Purchase { offer, by_gate } => lodge::purchase(companion, offer, by_gate, typed),
        Question::Weapons => Ok(weapons::weapons(companion)),
        Question::Roster => Ok(roster::cards(companion)),
        Question::Mercenary(id) => roster::mercenary(companion, id, typed),
        Question::ForBox(ref editing) => editors::editor(editing, now.library, typed),
        Question::KeepFoe(ref card) => {
            let note = |card| Intent::play([CampaignMove::Foe(companion.seat, card)]);
            Ok(editors::new_foe(card, now.library, typed, &note))
        }
        Question::Action => actions::menu(companion),
        Question::LandAffinity => actions::affinity(companion, None),
        Question::SettlerAffinity(land) => actions::affinity(companion, Some(land)),
        Question::GateBuilding => actions::gate(companion),
        Question::GatePrice(building) => actions::gate_price(companion, building, typed),
        Question::TrophyPoints => actions::trophy(companion, typed),
    }
}
