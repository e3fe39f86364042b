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
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};

#[wasm_split(pages, fallible)]
pub fn backup_page() -> Fetched<Deferred> {
    deferred(|| lazy_with(all_contents(), |all| view! { <backup::BackupAndRestore contents=Arc::new(all) /> }))
}

#[wasm_split(pages, fallible)]
pub fn history_page() -> Fetched<Deferred> {
    deferred(|| lazy_with(all_rules(), |rulebooks| view! { <history::History rulebooks /> }))
}
