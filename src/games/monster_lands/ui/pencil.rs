//! The clan sheets in pencil.

use leptos::prelude::*;

use super::clan_sheet::ClanSheetView;
use super::rates::RatesPrompt;
use super::score::Hand;
use crate::games::monster_lands::rules::Sheets;
use crate::games::monster_lands::sheet::breakdown;
use crate::msg;
use crate::rules::pencil::Pencil;
use crate::ui::in_play::{InPlay, PencilFrame};

#[component]
pub fn PencilGame(play: InPlay, game: Memo<Pencil<Sheets>>) -> impl IntoView {
    let marks = Signal::derive(move || game.read().marks.clone());
    let breakdown = Signal::derive(move || breakdown(&marks.read()));
    // These sheets are counted on, not ticked, so the usual prompt would mislead.
    let (hand, prompt) = (view! { <Hand play marks /> }.into_any(), msg!("monster-lands-prompt-pencil"));
    view! {
        <PencilFrame play dice=().into_any() hand prompt breakdown>
            <ClanSheetView play marks />
            <RatesPrompt play marks />
        </PencilFrame>
    }
}
