//! What a referee adds to the marks: the monsters, and the dice on the table.

use super::paging::CARDS_TO_A_PAGE;
use super::{Spot, TableSheet};
use crate::games::drophammers::rules::quest::{Damage, Mark};
use crate::games::drophammers::rules::{FoeId, Journey, Phase, SheetCell, Target};
use crate::games::drophammers::words::day_detail;
use crate::msg;
use crate::rules::Seat;
use crate::words::Message;

/// The slain stay to the end of their round.
pub fn foes_shown(game: &Journey) -> Vec<FoeId> {
    let foes = game.fight().foes.iter().enumerate().filter(|(_, foe)| foe.is_alive() || foe.hp.is_unwritten());
    foes.map(|(index, _)| FoeId(index)).collect()
}

/// The page of cards that has this monster.
pub fn page_with(game: &Journey, foe: FoeId) -> usize {
    foes_shown(game).iter().position(|shown| *shown == foe).unwrap_or_default() / (CARDS_TO_A_PAGE - 1)
}

/// Whom a monster has just hit and the damage that it came to, or else whom it will hit and what it will roll.
pub fn blow_of(game: &Journey, foe: FoeId) -> Option<(Seat, String)> {
    if let Some(attack) = &game.fight().foes[foe.0].attack {
        return Some((attack.target, game.blow(foe).landed.to_string()));
    }
    let (_, victim) = game.rotation().find(|(attacker, _)| *attacker == foe)?;
    Some((victim, Damage { dice: game.dice_of(foe) as u8, ..game.monster(foe).damage }.to_string()))
}

/// Where a march would lead, if one is due.
pub fn mark_ahead(game: &Journey) -> Option<&Mark> {
    game.quest().marks.get(game.day()).filter(|_| matches!(game.phase(), Phase::ChoosingLead | Phase::Travelling))
}

/// What is said while there are no monsters.
pub fn road_ahead(game: &Journey) -> Message {
    let quest = game.quest();
    match mark_ahead(game) {
        Some(mark) => msg!("drophammers-next-day", detail = day_detail(quest, &mark.day, Some(game.party_size()))),
        None => msg!("drophammers-no-monsters-in-sight"),
    }
}

/// Where dice for this target lie.
pub fn spot_of(target: Target) -> Option<Spot> {
    match target {
        Target::Hit(foe) => Some(Spot::Foe(foe)),
        Target::Fill(square) => Some(Spot::Cell(SheetCell::Square(square))),
        _ => target.ability().map(Spot::Ability),
    }
}

impl TableSheet {
    /// The owner and pips of each die that lies on a spot. Another dwarf's dice show only on what is shared.
    pub(super) fn dice_on(&self, spot: Spot) -> Vec<(Seat, u8)> {
        let mut lying = Vec::new();
        for placed in self.game.iter().flat_map(|game| &game.fight().placed) {
            if spot_of(placed.target) == Some(spot) && (spot.is_shared() || placed.seat == self.seat) {
                lying.extend(placed.dice.iter().map(|pips| (placed.seat, *pips)));
            }
        }
        lying
    }
}
