//! The ring around the one place that a hint, a bot or a review points at.

use leptos::prelude::*;

use crate::browser::page;
use crate::rules::Seat;
use crate::ui::in_play::{InPlay, MAIN_BUTTON};

#[derive(Clone, Copy)]
pub struct Pointer {
    play: InPlay,
    pointed: RwSignal<Option<Pointed>>,
}

/// It holds only while the same sheet is in view and no move has been played or taken back.
#[derive(Clone)]
struct Pointed {
    /// `None` for the main button.
    cell: Option<String>,
    seat: Seat,
    moves: usize,
}

impl Pointer {
    pub fn new(play: InPlay) -> Self {
        let pointer = Self { play, pointed: RwSignal::new(None) };
        Effect::new(move || {
            let now = (play.view.seat.get(), play.session.read().log().len());
            pointer.pointed.maybe_update(|pointed| pointed.take_if(|then| (then.seat, then.moves) != now).is_some());
        });
        Effect::new(move || play.view.pointed_cell.set(pointer.pointed.get().and_then(|pointed| pointed.cell)));
        pointer
    }

    /// Rings the cell of this name, or the main button, and brings it into view.
    pub fn point_at(self, cell: Option<String>) {
        page::reveal(selector_of(cell.as_deref()));
        let (seat, moves) = (self.play.view.seat.get_untracked(), self.play.session.read_untracked().log().len());
        self.pointed.set(Some(Pointed { cell, seat, moves }));
    }
}

/// A rule, unlike a class, outlasts the cell's being drawn again.
#[component]
pub fn Ring(pointer: Pointer) -> impl IntoView {
    let selector = move || pointer.pointed.get().map(|pointed| selector_of(pointed.cell.as_deref()));
    let rule = move || selector().map(|selector| format!(":root .table {selector} {{ {RING} }}")).unwrap_or_default();
    view! { <style class="ring" data-target=selector inner_html=rule></style> }
}

fn selector_of(cell: Option<&str>) -> String {
    cell.map_or(MAIN_BUTTON.to_owned(), |cell| format!("[data-cell='{cell}']"))
}

pub const RING: &str = "outline: var(--ring-line); outline-offset: 1px; z-index: 2; animation: var(--ring-pulse);";
