//! A clan's other refereed actions, and the dialogs that finish them.

use leptos::prelude::*;

use super::refereed::{Asking, Desk};
use crate::rules::Keyword;
use crate::rules::monster_lands::{Ability, Affinity, Building, Campaign, ClanMove, FULL_TABLE};
use crate::ui::parts::{button, dialog, number_dialog};
use crate::words::capitalized;

pub fn actions(desk: Desk, clans: usize) -> AnyView {
    let ask = |emblem, label, asking| button(emblem, label, move || desk.ask(asking));
    let action = |emblem, label, ability| button(emblem, label, move || desk.play(ClanMove::Use(ability)));
    view! {
        <section class="sheet clan-actions" aria-label="Actions">
            <div class="actions lead">
                {button("sword", "Battle", move || desk.describe_battle())}
                {ask("land", "Settle", Asking::Land)}
                {(clans == FULL_TABLE).then(|| ask("gate", "Second Gate", Asking::Building))}
                {ask("trophy", "Sell trophy", Asking::Trophy)}
                {action("dice", "T5 Hanabay", Ability::T5)}
                {action("shield", "L1 Mourjar", Ability::L1)}
                {action("dice", "L3 Two dice", Ability::L3)}
            </div>
        </section>
    }
    .into_any()
}

pub fn affinity_dialog(desk: Desk, game: &Campaign, land: Option<Affinity>) -> AnyView {
    let has_link = game.sheets().clans.len() == FULL_TABLE;
    let option = |affinity: Affinity| {
        let by_link = if land.is_some_and(|land| land != affinity) { ", by the Affinity Link" } else { "" };
        button(affinity_icon(affinity), capitalized(affinity.word()) + by_link, move || match land {
            None if has_link => desk.ask(Asking::Settler(affinity)),
            land => desk.play(ClanMove::Settle { land: land.unwrap_or(affinity), mercenary: affinity }),
        })
    };
    let title = if land.is_none() { "The Land's affinity" } else { "The mercenary's affinity" };
    options(desk, title, game.sheets().forge.affinities().map(option).collect())
}

fn affinity_icon(affinity: Affinity) -> &'static str {
    ["affinity-fire", "affinity-water", "affinity-air", "affinity-jungle", "affinity-forge"][affinity.index()]
}

pub fn gate_dialog(desk: Desk) -> AnyView {
    let free = [
        ("coin", "Mine: 2 gold", Building::Mine, 0),
        ("potion", "Alchemist: 2 potions", Building::Alchemist, 2),
        ("potion", "Alchemist: a potion and a venom", Building::Alchemist, 1),
        ("venom", "Alchemist: 2 venoms", Building::Alchemist, 0),
    ];
    let paid = [
        ("trap", Building::Lodge),
        ("mercenary", Building::Tavern),
        ("shield", Building::Armory),
        ("sword", Building::Bazaar),
    ];
    let free = free.into_iter().map(|(emblem, label, building, number)| {
        button(emblem, label, move || desk.play(ClanMove::Gate(building, number)))
    });
    let paid = paid.into_iter().map(|(emblem, building)| {
        button(emblem, capitalized(building.word()) + ": at its price", move || desk.ask(Asking::Price(building)))
    });
    options(desk, "Second Gate", free.chain(paid).collect())
}

pub fn price_dialog(desk: Desk, building: Building) -> AnyView {
    number_dialog("Gold paid", Callback::new(move |price| desk.play(ClanMove::Gate(building, price))), move || {
        desk.close()
    })
}

pub fn trophy_dialog(desk: Desk) -> AnyView {
    number_dialog(
        "Trophy points, at 5 gold each",
        Callback::new(move |points| desk.play(ClanMove::Sell(points))),
        move || desk.close(),
    )
}

fn options(desk: Desk, title: &str, buttons: Vec<AnyView>) -> AnyView {
    dialog(title, move || desk.close(), view! { <div class="menu">{buttons}</div> }.into_any())
}
