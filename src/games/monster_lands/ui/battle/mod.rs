//! Describing a battle, fighting it and settling it. The code is fetched when the first battle comes into view.

mod advisor;
mod aftermath;
mod draft;
mod fight;
mod form;
mod known;
mod pickers;
mod screen;
mod slots;
mod weapon_picker;

use leptos::prelude::*;

pub use self::draft::Drafts;
use self::screen::BattleScreen;
use super::companion::Companion;
use crate::ui::in_play::Step;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::words::Message;

/// What a battle shows in the dock.
#[derive(Clone)]
pub struct BattleDock {
    pub prompt: Signal<Message>,
    pub step: Signal<Step>,
    pub goal_chances: ViewFn,
}

type DockSlot = WriteSignal<Option<BattleDock>>;

/// `dock` is filled once the code has arrived.
#[component]
pub fn Battles(companion: Companion, dock: DockSlot) -> impl IntoView {
    // The screen stays between battles, since the dock reads its signals.
    let is_needed = Memo::new(move |before| companion.scene.get().is_of_battle() || before == Some(&true));
    move || {
        is_needed.get().then(|| {
            view! {
                <Lazy part=fetch_battle_screen() let:draw>
                    {draw(companion, dock)}
                </Lazy>
            }
        })
    }
}

#[wasm_split(monster_lands_extras, fallible)]
fn fetch_battle_screen() -> Fetched<fn(Companion, DockSlot) -> AnyView> {
    Ok(|companion, dock| view! { <BattleScreen companion dock /> }.into_any())
}
