//! The cards while a battle is described. Each number is tapped where it lies, which opens its picker.

use super::duel::{self, CardFace};
use super::field::Slot;
use super::slots::{MORE, Slots};
use super::spot::Spot;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Battle, Family, Figure, Foe, Mercenary, Tile};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::ability_label;
use crate::msg;
use crate::scene::Block;
use crate::scene::widgets::icon_button;

pub fn cards(slots: &Slots) -> Block {
    let Slots { field, companion, draft, battle, .. } = slots;
    let button = |spot: Spot| spot.button(field, slots.open_on_form());
    let figure = |figure: &Figure| button(Spot::of_figure(*figure, battle.figures[*figure]));
    let foe = CardFace {
        portrait: button(duel::foe(battle, draft.foe.as_ref(), None)),
        badges: Vec::from_iter(traits(battle).map(button)),
        news: None,
        numbers: duel::numbers(battle.foe.values().iter().map(figure)),
    };
    let mercenary = CardFace {
        portrait: button(duel::mercenary(companion, battle, draft.mercenary, &draft.name, None)),
        badges: vec![button(talents(battle)), figure(&Figure::Tokens)],
        news: None,
        numbers: duel::numbers(Mercenary::DICE.iter().map(figure)),
    };
    duel::duel(foe, vec![button(weapon(slots)), button(rarities(battle))], mercenary)
}

/// The other ways out of the form, which lie in the dock beside Fight.
pub fn exits(slots: &Slots) -> Block {
    let (field, name) = (slots.field, msg!("monster-lands-by-hand"));
    let close = || [field.drafts.change(&|draft| draft.is_open = false)];
    let back = (!field.is_lone).then(|| icon_button(Icon::BACK, msg!("monster-lands-back-to-table"), close()));
    let content = vec![Block::text("span", "", name.clone())];
    let by_hand = Spot { slot: Slot::ByHand, class: "by-hand", name, value: String::new(), content };
    Block::group("battle-exits", back).holding([by_hand.button(field, slots.open)])
}

fn weapon(slots: &Slots) -> Spot {
    let (companion @ &Companion { game, seat, .. }, battle) = (slots.companion, &slots.battle);
    let tracked = slots.draft.armament(game, seat).and_then(|armament| game.weapon_at(seat, armament).ok());
    match (tracked, battle.weapon) {
        (Some(weapon), _) => duel::weapon(companion, weapon, game.lodge().tile(weapon.ability)),
        (None, Some(weapon)) => duel::weapon(companion, weapon, Some(Tile(battle.figures))),
        (None, None) => duel::empty_mount(msg!("monster-lands-weapon-slot")),
    }
}

/// A Land has none.
fn traits(battle: &Battle) -> Option<Spot> {
    let affinities = [battle.monster_affinity, battle.land_affinity].into_iter().flatten().count();
    let count = affinities as i32 + count_of(battle, Family::Monster);
    let icon = battle.monster_affinity.map_or(icons::BEAST, icons::of_affinity);
    (battle.foe == Foe::Monster)
        .then(|| Spot::of_number(Slot::Traits, "traits", icon, msg!("monster-lands-traits"), count))
}

fn talents(battle: &Battle) -> Spot {
    let all: Vec<_> = Mercenary::of(battle).abilities.iter().collect();
    let spot = Spot::of_number(Slot::Talents, "talents", Icon::STAR, msg!("monster-lands-talents"), all.len() as i32);
    if let [only] = all[..] { Spot { value: ability_label(only).text(), ..spot } } else { spot }
}

fn rarities(battle: &Battle) -> Spot {
    let figures = MORE.iter().filter(|figure| battle.figures[**figure] != 0).count() as i32;
    let count = figures + count_of(battle, Family::Trick);
    Spot::of_number(Slot::More, "more", icons::POTION, msg!("monster-lands-more"), count)
}

fn count_of(battle: &Battle, family: Family) -> i32 {
    battle.abilities.iter().filter(|ability| ability.family() == family).count() as i32
}
