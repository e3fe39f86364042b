//! A heavy weapon's tile, which flips from new to worn.

use leptos::prelude::*;

use super::stored_box;
use crate::games::monster_lands::rules::{Ability, Tile, Weapon};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_effect, ability_label};
use crate::t;
use crate::ui::library::LibraryHandle;

/// What its owner calls a tile, or else what it does.
pub fn tile_name(library: LibraryHandle, weapon: Ability) -> String {
    let given = Some(stored_box::peek(library).kept_tile(weapon).name).filter(|name| !name.is_empty());
    given.unwrap_or_else(|| ability_label(weapon).text())
}

pub fn tile_numbers(Weapon { side, .. }: Weapon, numbers: Option<Tile>) -> String {
    match numbers {
        Some(tile) => t!("monster-lands-tile-numbers", side, ammo = tile.ammo(side), defense = tile.defense(side)),
        None => t!("monster-lands-tile-no-numbers"),
    }
}

#[component]
pub fn WeaponTile(library: LibraryHandle, weapon: Weapon, numbers: Option<Tile>) -> impl IntoView {
    view! {
        <div class=format!("tile {}", weapon.side) title=ability_effect(weapon.ability).text()>
            {icons::CANNON}
            <span>
                <b>{tile_name(library, weapon.ability)}</b>
                <small>{tile_numbers(weapon, numbers)}</small>
            </span>
        </div>
    }
}
