//! The tabs of a table with several seats, and moving the view to where the next tap is.

use leptos::prelude::*;

use super::state::Table;
use crate::browser::page;
use crate::rules::Seat;
use crate::ui::parts::{icon, roving};

/// The class that gives a seat its pen colour.
pub fn pen_class(seat: Seat) -> String {
    format!("pen-{seat}")
}

pub fn tabs(table: Table, waiting: Signal<Vec<bool>>) -> Option<AnyView> {
    let names = table.names();
    let scores = Memo::new(move |_| table.session.read().referee().scores());
    let tab = move |(seat, name): (Seat, &String)| {
        let is_done = Memo::new(move |_| waiting.read().get(seat.index()) == Some(&false));
        let score = Memo::new(move |_| scores.read().get(seat.index()).copied().unwrap_or_default());
        let (spoken, initial) = (name.clone(), seat.to_string());
        let label = move || format!("{spoken}, {} points{}", score.get(), if is_done.get() { ", done" } else { "" });
        view! {
            <button
                class=format!("seat-tab {}", pen_class(seat))
                class:done=is_done
                aria-label=label
                aria-pressed=move || (table.seat.get() == seat).to_string()
                on:click=move |_| table.turn_to(seat)
            >
                <span class="seat-number">{initial}</span>
                <bdi class="seat-name">{name.clone()}</bdi>
                <span class="seat-score">{score}</span>
                {icon("tick")}
            </button>
        }
    };
    let class = if names.len() > 4 { "seat-tabs crowded" } else { "seat-tabs" };
    let tabs = Seat::all(names.len()).zip(&names).map(tab).collect_view();
    (names.len() > 1).then(|| roving(class, "Players".to_owned(), tabs.into_any()))
}

/// After each change, turns to a seat that has something to do and scrolls to where it can tap.
pub fn follow_play(table: Table, waiting: Signal<Vec<bool>>) {
    Effect::new(move |round_before: Option<u32>| {
        let round = table.session.read().referee().round();
        let (waiting, viewed) = (waiting.get_untracked(), table.seat.get_untracked());
        let is_new_round = round_before.is_none_or(|before| round > before);
        let from = if is_new_round { Seat::FIRST } else { viewed };
        let next = from.clockwise(waiting.len()).find(|seat| waiting[seat.index()]).unwrap_or(viewed);
        table.turn_to(next);
        page::reveal(".sheets .offered", !is_new_round && next == viewed);
        round
    });
}
