//! The pages about everything that is stored: backup and history.

mod backup;
mod chart;
mod history;
mod report;

use leptos::prelude::*;

use crate::play::link_all_rules;
use crate::ui::lazy::{SplitLoaderError, lazy, wasm_split};

#[derive(Clone, Copy)]
struct Pages {
    backup: fn() -> AnyView,
    history: fn() -> AnyView,
}

pub fn backup() -> AnyView {
    page(|pages| (pages.backup)())
}

pub fn history() -> AnyView {
    page(|pages| (pages.history)())
}

fn page(draw: fn(Pages) -> AnyView) -> AnyView {
    lazy(keeping_pages(), draw)
}

#[wasm_split(extras, fallible)]
fn keeping_pages() -> Result<Pages, SplitLoaderError> {
    link_all_rules();
    Ok(Pages { backup: backup::page, history: history::page })
}
