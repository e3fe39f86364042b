//! The pages about everything that is stored: backup and history. Only this file comes with the app.

mod backup;
mod history;
mod report;

use std::sync::Arc;

use leptos::prelude::*;

use super::games::{all_contents, all_rules};
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy_with, wasm_split};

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
