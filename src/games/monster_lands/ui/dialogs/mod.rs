//! The dialogs that finish a refereed move. Their code is fetched when the first one opens.

mod actions;
mod weapons;

use leptos::prelude::*;

use self::actions::{AffinityDialog, GateDialog};
use self::weapons::{DrawDialog, PurchaseDialog, TileNumbersDialog};
use super::companion::Companion;
use crate::games::monster_lands::rules::{Ability, Affinity, Building, ClanMove};
use crate::t;
use crate::ui::controls::NumberDialog;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    TileDrawn,
    TileNumbers(Ability),
    Purchase,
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
            Question::Purchase => view! { <PurchaseDialog companion on_close /> }.into_any(),
            Question::LandAffinity => view! { <AffinityDialog companion on_close /> }.into_any(),
            Question::SettlerAffinity(land) => view! { <AffinityDialog companion land on_close /> }.into_any(),
            Question::GateBuilding => view! { <GateDialog companion on_close /> }.into_any(),
            Question::GatePrice(building) => {
                let on_number = Callback::new(move |price| companion.tap(ClanMove::Gate(building, price)));
                view! { <NumberDialog label=t!("monster-lands-gold-paid") on_number on_close /> }.into_any()
            }
            Question::TrophyPoints => {
                let on_number = Callback::new(move |points| companion.tap(ClanMove::Sell(points)));
                view! { <NumberDialog label=t!("monster-lands-trophy-points-sold") on_number on_close /> }.into_any()
            }
        })
    }
}
