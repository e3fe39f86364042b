//! One of the clan's weapons, or any tile that the sheets do not track. Changing a tile here is only a what-if.

use leptos::prelude::*;

use super::known::Pick;
use super::slots::{OF_TILE, Slot, Slots};
use crate::games::monster_lands::rules::{Ability, Armament, Family, Side, Tile, Weapon};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::stored_box;
use crate::games::monster_lands::ui::tile::{tile_name, tile_numbers};
use crate::rules::Keyword;
use crate::t;
use crate::ui::controls::Toggle;
use crate::ui::icon::Icon;

#[component]
pub fn WeaponPicker(slots: Slots) -> impl IntoView {
    let companion = slots.companion;
    let (game, seat, library) = (companion.game.get_untracked(), companion.seat(), companion.library);
    let arm = move |armament: Option<Armament>, untracked: Option<(Weapon, Tile)>| {
        move || {
            companion.drafts.change(|draft| {
                let (battle, numbers) = (&mut draft.plan.battle, untracked.map(|(_, tile)| tile).unwrap_or_default());
                OF_TILE.into_iter().for_each(|figure| battle.figures[figure] = numbers.0[figure]);
                (battle.weapon, draft.plan.armament) = (untracked.map(|(weapon, _)| weapon), armament);
            });
            if untracked.is_some() { slots.turn_to(Slot::TileNumbers) } else { slots.move_on(Slot::Weapon) }
        }
    };
    let own = |armament: Armament| {
        let weapon = game.weapon_at(seat, armament).ok()?;
        let (tile, detail) =
            (tile_name(library, weapon.ability), tile_numbers(weapon, game.lodge().tile(weapon.ability)));
        let name = match armament {
            Armament::Stored => t!("monster-lands-stored-weapon", weapon = tile),
            Armament::Path(path) => t!("monster-lands-path-weapon", number = path + 1, weapon = tile),
        };
        Some(view! { <Pick icon=icons::CANNON name detail on_tap=arm(Some(armament), None) /> })
    };
    let my_box = stored_box::peek(library);
    let untracked = |ability: Ability| {
        let numbers = game.lodge().tile(ability).unwrap_or(Tile(my_box.kept_tile(ability).numbers.or_zeros()));
        let on_tap = arm(None, Some((Weapon { ability, side: Side::New }, numbers)));
        view! { <Pick icon=icons::of_ability(ability) name=tile_name(library, ability) on_tap /> }
    };
    let held = (0..game.paths(seat).len()).map(Armament::Path).chain([Armament::Stored]).filter_map(own).collect_view();
    let others = Ability::of(Family::Weapon).map(untracked).collect_view();
    view! {
        <div class="picks">
            {held} <Pick icon=Icon::CLOSE name=t!("monster-lands-no-weapon") on_tap=arm(None, None) />
        </div>
        {(!companion.is_lone_battle).then(|| view! { <h2>{t!("monster-lands-untracked-tile")}</h2> })}
        <div class="picks narrow">{others}</div>
    }
}

#[component]
pub fn TileNumbersPicker(slots: Slots) -> impl IntoView {
    let drafts = slots.companion.drafts;
    let side = move |side: Side| {
        let is_on = Signal::derive(move || drafts.battle().weapon.is_some_and(|weapon| weapon.side == side));
        let turn =
            move || drafts.change_battle(|battle| battle.weapon.iter_mut().for_each(|weapon| weapon.side = side));
        view! { <Toggle label=t!("monster-lands-side-title", side) is_on on_tap=turn /> }
    };
    view! {
        <h2>{t!("monster-lands-tile-for-this-battle")}</h2>
        <div class="ability-toggles">{Side::all().map(side).collect_view()}</div>
        <div class="slots rare">{OF_TILE.into_iter().map(|figure| slots.figure_button(figure)).collect_view()}</div>
    }
}
