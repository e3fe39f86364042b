//! The dialogs that finish a refereed move. Their code is fetched when the first one opens.

mod actions;
mod gate;
mod lodge;
mod roster;
mod weapons;

use leptos::prelude::*;

use self::actions::{ActionDialog, AffinityDialog, TrophyDialog};
use self::gate::{GateDialog, GatePriceDialog};
use self::lodge::{DrawDialog, PurchaseDialog, TileNumbersDialog};
use self::roster::RosterDialog;
use self::weapons::WeaponsDialog;
use super::companion::Companion;
use crate::games::monster_lands::rules::{Ability, Affinity, Building};
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    TileDrawn,
    TileNumbers(Ability),
    Purchase {
        by_gate: bool,
    },
    Weapons,
    Roster,
    Action,
    LandAffinity,
    /// Of the mercenary who settles a Land of this affinity.
    SettlerAffinity(Affinity),
    GateBuilding,
    GatePrice(Building),
    TrophyPoints,
}

#[component]
pub fn Dialogs(companion: Companion) -> impl IntoView {
    let is_open = Memo::new(move |_| companion.question.read().is_some());
    move || {
        is_open.get().then(|| {
            view! {
                <Lazy part=fetch_dialogs() let:draw>
                    {draw(companion)}
                </Lazy>
            }
        })
    }
}

#[wasm_split(monster_lands_extras, fallible)]
fn fetch_dialogs() -> Fetched<fn(Companion) -> AnyView> {
    Ok(|companion| view! { <OpenDialog companion /> }.into_any())
}

#[component]
fn OpenDialog(companion: Companion) -> impl IntoView {
    let on_close = Callback::new(move |()| companion.close_dialog());
    move || {
        Some(match companion.question.get()? {
            Question::TileDrawn => view! { <DrawDialog companion on_close /> }.into_any(),
            Question::TileNumbers(ability) => view! { <TileNumbersDialog companion ability on_close /> }.into_any(),
            Question::Purchase { by_gate } => view! { <PurchaseDialog companion by_gate on_close /> }.into_any(),
            Question::Weapons => view! { <WeaponsDialog companion on_close /> }.into_any(),
            Question::Roster => view! { <RosterDialog companion on_close /> }.into_any(),
            Question::Action => view! { <ActionDialog companion on_close /> }.into_any(),
            Question::LandAffinity => view! { <AffinityDialog companion on_close /> }.into_any(),
            Question::SettlerAffinity(land) => view! { <AffinityDialog companion land on_close /> }.into_any(),
            Question::GateBuilding => view! { <GateDialog companion on_close /> }.into_any(),
            Question::GatePrice(building) => view! { <GatePriceDialog companion building on_close /> }.into_any(),
            Question::TrophyPoints => view! { <TrophyDialog companion on_close /> }.into_any(),
        })
    }
}
