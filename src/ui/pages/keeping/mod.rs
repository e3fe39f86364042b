//! The pages about everything that is stored: backup and history.

mod backup;
mod chart;
mod history;
mod pace;
mod report;

use leptos::prelude::*;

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

#[wasm_split(keeping, fallible)]
fn keeping_pages() -> Result<Pages, SplitLoaderError> {
    Ok(Pages { backup: backup::page, history: history::page })
}
