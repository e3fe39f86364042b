//! The pages about everything that is stored: backup and history. Only this file comes with the app.

mod backup;
mod bar_chart;
mod fairness;
mod finished_games;
mod history;
mod paper_game;
mod people;
mod report;

use std::sync::Arc;

use leptos::prelude::*;

use super::games::{all_contents, all_rules};
use crate::play::Rulebook;
use crate::saves::Contents;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

struct Pages {
    backup: fn(Arc<Contents>) -> AnyView,
    history: fn(Vec<&'static Rulebook>) -> AnyView,
}

#[wasm_split(pages, fallible)]
fn pages() -> Fetched<&'static Pages> {
    Ok(&Pages {
        backup: |contents| view! { <backup::BackupAndRestore contents /> }.into_any(),
        history: |rulebooks| view! { <history::History rulebooks /> }.into_any(),
    })
}

#[component]
pub fn BackupPage() -> impl IntoView {
    let part = async { Ok((pages().await?, Arc::new(all_contents().await?))) };
    view! { <Lazy part children=|(pages, contents): (&Pages, _)| (pages.backup)(contents) /> }
}

#[component]
pub fn HistoryPage() -> impl IntoView {
    let part = async { Ok((pages().await?, all_rules().await?)) };
    view! { <Lazy part children=|(pages, rulebooks): (&Pages, _)| (pages.history)(rulebooks) /> }
}
