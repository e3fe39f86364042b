//! The ring around the one place that a hint, a bot or a review points at.

use leptos::prelude::*;

use crate::browser::page;
use crate::scene::{Intent, Pointer};
use crate::ui::in_play::{InPlay, MAIN_BUTTON};

pub const RING: &str = "outline: var(--ring-line); outline-offset: 1px; z-index: 2; animation: var(--ring-pulse);";

/// Rings the cell of this name, or the main button, and brings it into view.
pub fn point_at(play: InPlay, cell: Option<String>, hinted: Option<String>) {
    page::reveal(selector_of(cell.as_deref()));
    play.act([Intent::PointAt(Pointer { cell, hinted, at_move: play.session.read_untracked().log().len() })]);
}

/// A rule, unlike a class, outlasts the cell's being drawn again.
#[component]
pub fn Ring(play: InPlay) -> impl IntoView {
    let selector = play.memo(|now, _| now.view.pointer.as_ref().map(|pointer| selector_of(pointer.cell.as_deref())));
    let rule =
        move || selector.get().map(|selector| format!(":root .table {selector} {{ {RING} }}")).unwrap_or_default();
    view! { <style class="ring" data-target=selector inner_html=rule></style> }
}

fn selector_of(cell: Option<&str>) -> String {
    cell.map_or(MAIN_BUTTON.to_owned(), |cell| format!("[data-cell='{cell}']"))
}
