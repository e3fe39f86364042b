//! Asking which move is meant, where a tap could be several.

use crate::drawing::Icon;
use crate::games::drophammers::rules::{Ability, Journey, JourneyMove, RETALIATE_COST, SeatMove, Target};
use crate::games::drophammers::sheet::icons;
use crate::games::drophammers::words::{ability_name, foe_name};
use crate::msg;
use crate::scene::widgets::button;
use crate::scene::{Block, Dialog, Intent};
use crate::words::Message;

/// `None` if there is nothing to choose from.
pub fn choice(game: &Journey, legal: &[JourneyMove]) -> Option<Dialog> {
    let option = |mv: &JourneyMove| {
        let (icon, label) = describe(game, mv)?;
        Some(button(icon, label, [Intent::Close, Intent::play([mv])]))
    };
    let options: Vec<_> = legal.iter().filter_map(option).collect();
    (!options.is_empty()).then(|| Dialog::new(msg!("drophammers-choose-one"), [Block::group("actions menu", options)]))
}

/// What sets a legal move apart from the others that the same tap can mean.
fn describe(game: &Journey, mv: &JourneyMove) -> Option<(Icon, Message)> {
    let JourneyMove::Seat(seat, choice) = mv else { return None };
    Some(match *choice {
        SeatMove::Place(Target::Heal(player) | Target::Resurrect(player), _) => {
            let sheet = &game.dwarf(player).sheet;
            (icons::HEART, msg!("drophammers-choice-dwarf", player, hp = sheet.hp.now, most = sheet.max_hp))
        }
        SeatMove::Place(Target::Strike(foe) | Target::Absorb(foe), _) => {
            let hp = game.fight().foes[foe.0].hp.now;
            (Icon::SWORD, msg!("drophammers-foe-with-hp", foe = foe_name(game, foe), hp))
        }
        SeatMove::Reflect(_) => (icons::ability(Ability::Mirror), ability_name(Ability::Mirror)),
        SeatMove::Block(_) => (icons::ability(Ability::Repulse), ability_name(Ability::Repulse)),
        SeatMove::RetaliateOn(_, face) => (
            icons::ability(Ability::Retaliate),
            msg!("drophammers-choice-reroll", player = *seat, cost = RETALIATE_COST, face),
        ),
        _ => return None,
    })
}
