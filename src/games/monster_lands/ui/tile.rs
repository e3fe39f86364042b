//! A heavy weapon's tile, which flips from new to worn.

use leptos::prelude::*;

use crate::games::monster_lands::rules::{Tile, Weapon};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_effect, ability_name};
use crate::t;

#[component]
pub fn WeaponTile(weapon: Weapon, numbers: Option<Tile>) -> impl IntoView {
    let Weapon { ability, side } = weapon;
    let numbers = match numbers {
        Some(tile) => t!("monster-lands-tile-numbers", ammo = tile.ammo(side), defense = tile.defense(side)),
        None => t!("monster-lands-tile-no-numbers"),
    };
    view! {
        <div class=format!("tile {side}") title=ability_effect(ability).text()>
            {icons::CANNON}
            <span>
                <b>{ability_name(ability).text()}</b>
                <small>
                    <em>{t!("monster-lands-side-title", side)}</em>
                    " "
                    {numbers}
                </small>
            </span>
        </div>
    }
}
