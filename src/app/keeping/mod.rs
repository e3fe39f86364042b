//! The pages about everything that is stored: backup and history. Only this file comes with the app.

mod backup;
mod history;
mod report;

use std::sync::Arc;

use leptos::prelude::*;

use super::games::{all_contents, all_rules};
use crate::saves::paper_games::PaperGame;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, lazy_with, wasm_split};

const WORDS: &[&str] = &["keeping"];

#[wasm_split(menu_pages, fallible)]
pub fn backup_page() -> Fetched<Deferred> {
    deferred(|| {
        lazy_with(
            with_words(WORDS, all_contents()),
            |all| view! { <backup::BackupAndRestore contents=Arc::new(all) /> },
        )
    })
}

#[wasm_split(menu_pages, fallible)]
pub fn history_page() -> Fetched<Deferred> {
    deferred(|| lazy_with(with_words(WORDS, all_rules()), |rulebooks| view! { <history::History rulebooks /> }))
}

/// The form for a game that was played on paper, for someone other than this library to keep.
pub fn paper_game_dialog(names: Vec<String>, on_game: Callback<PaperGame>, on_close: Callback<()>) -> AnyView {
    lazy(with_words(WORDS, fetch_paper_game_dialog(names, on_game, on_close)))
}

#[wasm_split(menu_pages, fallible)]
fn fetch_paper_game_dialog(
    names: Vec<String>,
    on_game: Callback<PaperGame>,
    on_close: Callback<()>,
) -> Fetched<Deferred> {
    deferred(move || {
        lazy_with(all_rules(), move |all| {
            view! { <history::PaperGameDialog rulebooks=StoredValue::new(all) names on_game on_close /> }
        })
    })
}
