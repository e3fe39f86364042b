//! A heavy weapon tile, which flips from new to worn, and the dialog that takes its printed numbers.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::figures::Typed;
use crate::rules::monster_lands::{Ability, Side, Tile, Weapon};
use crate::ui::parts::{dialog, icon};
use crate::words::monster_lands::{ability_effect, ability_label};

pub fn tile(weapon: Weapon, numbers: Option<Tile>) -> AnyView {
    let figures = match numbers {
        Some(tile) => format!("{} Ammo · {} Defense", tile.ammo(weapon.side), tile.defense(weapon.side)),
        None => "Numbers not entered".to_owned(),
    };
    view! {
        <div class=format!("tile {}", weapon.side) title=ability_effect(weapon.ability)>
            {icon("cannon")}
            <span>
                <b>{format!("{} {}", weapon.ability, ability_label(weapon.ability))}</b>
                <small><em>{if weapon.side == Side::New { "New" } else { "Worn" }}</em>" "{figures}</small>
            </span>
        </div>
    }
    .into_any()
}

pub fn numbers_dialog(
    weapon: Ability,
    known: Option<Tile>,
    on_tile: Callback<Tile>,
    close: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let typed = Typed::new(&known.unwrap_or_default().0);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(figures) = untrack(|| typed.figures(&Tile::FIGURES)) {
            on_tile.run(Tile(figures));
        }
    };
    let form = view! {
        <form on:submit=submit>
            <p class="aside">{ability_effect(weapon)}" Copy the numbers from your tile; they are kept in your box for next time."</p>
            {typed.fields(&Tile::FIGURES)}
            <div class="actions"><button class="button primary">"Save"</button></div>
        </form>
    };
    dialog(format!("The {weapon} tile"), close, form.into_any())
}
