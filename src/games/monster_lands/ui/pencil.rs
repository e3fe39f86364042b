//! The clan sheets in pencil.

use leptos::prelude::*;

use super::rates::RatesPrompt;
use super::sheet;
use crate::games::monster_lands::rules::Sheets;
use crate::msg;
use crate::rules::pencil::Pencil;
use crate::ui::in_play::{InPlay, PencilFrame};

#[component]
pub fn PencilGame(play: InPlay, game: Memo<Pencil<Sheets>>) -> impl IntoView {
    let marks = Signal::derive(move || game.read().marks.clone());
    let breakdown = Signal::derive(move || sheet::breakdown(&marks.read()));
    // These sheets are counted on, not ticked, so the usual prompt would mislead.
    let (hand, prompt) = (sheet::hand(play, marks), msg!("monster-lands-prompt-pencil"));
    view! {
        <PencilFrame play dice=().into_any() hand prompt breakdown>
            <div>{sheet::in_play(play, marks, None)} <RatesPrompt play marks /></div>
        </PencilFrame>
    }
}
