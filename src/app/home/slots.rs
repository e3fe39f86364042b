//! What is stored, and today's date, in the slots of Home.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::Waiting;
use super::actions::Action;
use super::saved_games::{ResumeCard, SavedGames};
use super::sound_offer::SoundOffer;
use super::whereabouts::{CopyQuestion, WhereGamesAre};
use crate::browser::page;
use crate::pages::Slot;
use crate::play::Header;
use crate::saves::{Glance, Listed};
use crate::ui::controls::Alert;
use crate::ui::files::take_picked;
use crate::ui::library::LibraryHandle;
use crate::ui::safari::SafariNotice;
use crate::ui::toasts::Toasts;
use crate::ui::today::follow_today;
use crate::words::date;

pub fn fill(library: LibraryHandle, games: Memo<Vec<Glance>>, waiting: Waiting) {
    let shown_above = RwSignal::new(Vec::new());
    let can_be_continued = |game: &Listed| game.header.as_ref().is_ok_and(Header::can_be_continued);
    let resume = move || {
        let games = games.read();
        let under_way = games
            .iter()
            .filter(|game| game.is_under_way && !game.is_received && !shown_above.read().contains(&game.id));
        let game = library.peek(|library| under_way.filter_map(|game| library.listed(&game.id)).find(can_be_continued));
        game.map(|game| view! { <ResumeCard game /> })
    };
    let today = follow_today();
    let refusal = RwSignal::new(ViewFn::default());
    page::fill(Slot::WAITING, move || waiting(games, shown_above));
    page::fill(Slot::RESUME, move || resume.into_any());
    page::fill(Slot::TODAY, move || {
        view! { <span prop:textContent=move || date(&today.read()).text()></span> }.into_any()
    });
    page::fill(Slot::NOTICE, || (CopyQuestion(), SafariNotice()).into_any());
    page::fill(Slot::OFFER, move || view! { <SoundOffer games /> }.into_any());
    page::fill(Slot::WHEREABOUTS, || WhereGamesAre().into_any());
    page::fill(Slot::SAVED_GAMES, move || view! { <SavedGames games /> }.into_any());
    page::fill(Slot::IMPORT_PROBLEM, move || view! { <Alert>{move || refusal.get().run()}</Alert> }.into_any());
    import_picked_files(library, refusal);
}

/// One may have been picked before the wasm came.
fn import_picked_files(library: LibraryHandle, refusal: RwSignal<ViewFn>) {
    let toasts = Toasts::get();
    let import = move |input: &HtmlInputElement| {
        take_picked(input).into_iter().for_each(|file| Action::Import(file, refusal).start(library, toasts));
    };
    let Some(input) = page::find(&format!(".{}", Slot::IMPORT)) else { return };
    import(input.unchecked_ref());
    page::on_window("change", move |event| {
        if event.target().is_some_and(|target| target == ***input) {
            import(input.unchecked_ref());
        }
    });
}
