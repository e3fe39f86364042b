//! Describing a battle on one screen: three rows of slots, over the picker of the one that is open.

use super::field::Slot;
use super::pickers::picker;
use super::slots::{MORE, Slots};
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Battle, Family, Figure, Foe, Mercenary};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::tile_name;
use crate::games::monster_lands::words::{ability_label, mercenary_name};
use crate::scene::Block;
use crate::scene::widgets::icon_button;
use crate::words::Message;
use crate::{msg, t};

pub fn form(slots: &Slots) -> Vec<Block> {
    let (field, battle) = (slots.field, &slots.battle);
    let button =
        |slot, name: Message, value| field.slot_button(slot, name.clone(), name, value, slots.open_on_form() == slot);
    let figures = |figures: &'static [Figure]| figures.iter().map(|figure| slots.figure_button(*figure));

    let close = || [field.drafts.change(&|draft| draft.is_open = false)];
    let back = (!field.is_lone).then(|| icon_button(Icon::BACK, msg!("monster-lands-back-to-table"), close()));
    let card = slots.draft.foe.as_ref().map(|card| card.name.clone());
    let card = card.unwrap_or_else(|| t!("monster-lands-foe", foe = battle.foe));
    let foe = Block::group("slots of-foe", back).holding([button(Slot::Foe, msg!("monster-lands-foe-slot"), card)]);
    let foe = match battle.foe {
        Foe::Land => foe.holding(figures(&[Figure::Conquer])),
        Foe::Monster => foe.holding(figures(&[Figure::Capture, Figure::Kill, Figure::Attack])).holding([button(
            Slot::Traits,
            msg!("monster-lands-traits"),
            traits(battle),
        )]),
    };
    let mercenary = Block::group("slots", [button(Slot::Mercenary, msg!("monster-lands-mercenary"), fighter(slots))]);
    let mercenary = mercenary.holding(figures(&Mercenary::DICE)).holding(figures(&[Figure::Tokens]));
    let others = [
        button(Slot::Weapon, msg!("monster-lands-weapon-slot"), weapon(slots)),
        button(Slot::Talents, msg!("monster-lands-talents"), talents(battle)),
        button(Slot::More, msg!("monster-lands-more"), rarities(battle)),
        button(Slot::ByHand, msg!("monster-lands-by-hand"), String::new()),
    ];
    vec![
        foe.role("group").named(msg!("monster-lands-the-foe")),
        mercenary.role("group").named(msg!("monster-lands-your-mercenary")),
        Block::group("slots", others),
        picker(slots),
    ]
}

fn fighter(Slots { draft, roster, .. }: &Slots) -> String {
    let position = draft.mercenary.and_then(|id| roster.position_of(id));
    position.map_or_else(|| draft.name.clone(), |position| mercenary_name(roster, position))
}

fn weapon(slots: &Slots) -> String {
    let &Companion { game, seat, .. } = slots.companion;
    let tracked = slots.draft.armament(game, seat).and_then(|armament| game.weapon_at(seat, armament).ok());
    tracked.or(slots.battle.weapon).map(|weapon| tile_name(slots.companion, weapon.ability).text()).unwrap_or_default()
}

fn traits(battle: &Battle) -> String {
    let affinities = [battle.monster_affinity, battle.land_affinity].into_iter().flatten().count();
    count_of(affinities + battle.abilities.iter().filter(|ability| ability.family() == Family::Monster).count())
}

fn talents(battle: &Battle) -> String {
    match Mercenary::of(battle).abilities.iter().collect::<Vec<_>>()[..] {
        [only] => ability_label(only).text(),
        ref all => count_of(all.len()),
    }
}

fn rarities(battle: &Battle) -> String {
    let tricks = battle.abilities.iter().filter(|ability| ability.family() == Family::Trick).count();
    count_of(tricks + MORE.iter().filter(|figure| battle.figures[**figure] != 0).count())
}

fn count_of(count: usize) -> String {
    if count > 0 { count.to_string() } else { String::new() }
}
