//! Settling a Land, and using the Second Gate.

use leptos::prelude::*;

use super::Question;
use crate::games::monster_lands::rules::{Affinity, Building, ClanMove, FULL_TABLE};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::words::affinity_title;
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;
use crate::{msg, t};

/// Asks for the Land's affinity, or once `land` is known, for the mercenary's.
#[component]
pub fn AffinityDialog(
    companion: Companion,
    #[prop(optional)] land: Option<Affinity>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (forge, has_link) =
        companion.game.with_untracked(|game| (game.sheets().forge, game.sheets().clans.len() == FULL_TABLE));
    let option = move |affinity: Affinity| {
        let label = match land {
            Some(land) if land != affinity => msg!("monster-lands-affinity-by-link", affinity),
            _ => affinity_title(affinity),
        };
        let choose = move || match land {
            None if has_link => companion.ask(Question::SettlerAffinity(affinity)),
            land => companion.tap(ClanMove::Settle { land: land.unwrap_or(affinity), mercenary: affinity }),
        };
        view! { <Button icon=icons::of_affinity(affinity) label on_tap=choose /> }
    };
    let title = if land.is_none() { t!("monster-lands-land-affinity") } else { t!("monster-lands-mercenary-affinity") };
    view! {
        <Dialog title on_close>
            <div class="menu">{forge.affinities().map(option).collect_view()}</div>
        </Dialog>
    }
}

#[component]
pub fn GateDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let enter = move |building, number| move || companion.tap(ClanMove::Gate(building, number));
    let alchemist = [(icons::POTION, 2_u16), (icons::POTION, 1), (icons::VENOM, 0)].map(|(icon, potions)| {
        view! { <Button icon label=t!("monster-lands-gate-alchemist", potions) on_tap=enter(Building::Alchemist, potions) /> }
    });
    let paid = [
        (icons::TRAP, Building::Lodge),
        (icons::MERCENARY, Building::Tavern),
        (Icon::SHIELD, Building::Armory),
        (Icon::SWORD, Building::Bazaar),
    ];
    let paid = paid.map(|(icon, building)| {
        view! {
            <Button
                icon
                label=t!("monster-lands-gate-paid", building)
                on_tap=move || companion.ask(Question::GatePrice(building))
            />
        }
    });
    view! {
        <Dialog title=t!("monster-lands-second-gate") on_close>
            <div class="menu">
                <Button icon=icons::COIN label=t!("monster-lands-gate-mine") on_tap=enter(Building::Mine, 0) />
                {Vec::from(alchemist)}
                {Vec::from(paid)}
            </div>
        </Dialog>
    }
}
