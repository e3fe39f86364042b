//! The tabs of a table with several seats, and moving the view to where the next tap is.

use leptos::prelude::*;

use super::state::Table;
use crate::browser::page;
use crate::rules::Seat;
use crate::ui::parts::{Drawing, Watcher, changing_icon, icon, roving};
use crate::words::counted;

/// The class that gives a seat its pen colour.
pub fn pen_class(seat: Seat) -> String {
    format!("pen-{seat}")
}

/// How a seat stands, for its tab.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tab {
    /// The game is waiting for this seat.
    pub is_due: bool,
    pub is_done: bool,
    /// A figure beside the name, and the same in words.
    pub note: String,
    pub spoken: String,
    /// The icon and name of something that the seat holds.
    pub emblem: Option<(&'static str, &'static str)>,
}

impl Tab {
    pub fn with_score(score: i32) -> Self {
        Self { note: score.to_string(), spoken: counted(score, "point", "points"), ..Self::default() }
    }
}

pub fn tabs(table: Table, states: Signal<Vec<Tab>>) -> Option<AnyView> {
    let names = table.names();
    let watcher = Watcher::new(move || (states.get(), table.seat.get()));
    let tab = move |(seat, name): (Seat, &String)| {
        let (is_bot, spoken_name) = (table.is_bot(seat), name.clone());
        let state = watcher.watch(move |(tabs, _)| tabs.get(seat.index()).cloned().unwrap_or_default());
        let is_viewed = watcher.watch(move |(_, viewed)| *viewed == seat);
        let label = state.map(move |Tab { spoken, is_done, emblem, .. }| {
            let holds = emblem.map(|(_, name)| format!(", {name}")).unwrap_or_default();
            format!(
                "{spoken_name}, {}{spoken}{holds}{}",
                if is_bot { "bot, " } else { "" },
                if *is_done { ", done" } else { "" }
            )
        });
        let typed: String =
            table.session.read_untracked().header().players[seat.index()].trim().chars().take(3).collect();
        let short_name = if typed.is_empty() || is_bot { seat.to_string() } else { typed };
        let badge = |name: fn(&Tab) -> Option<&'static str>| {
            changing_icon(&state.map(move |tab| Some(Drawing { name: name(tab)?.to_owned(), class: String::new() })))
        };
        let robot = || is_bot.then(|| icon("bot"));
        view! {
            <button
                class=format!("seat-tab {}", pen_class(seat))
                on:click=move |_| table.turn_to(seat)
                {..label.label()}
                {..is_viewed.aria("aria-pressed")}
            >
                <bdi class="seat-short-name">{robot()}{short_name}</bdi>
                <bdi class="seat-name">{robot()}{name.clone()}</bdi>
                <span class="seat-note" {..state.map(|tab| tab.note.clone()).text()}></span>
                {badge(|tab| tab.emblem.map(|(emblem, _)| emblem))}
                {badge(|tab| tab.is_done.then_some("tick"))}
            </button>
        }
    };
    let class = if names.len() > 4 { "seat-tabs crowded" } else { "seat-tabs" };
    let tabs = Seat::all(names.len()).zip(&names).map(tab).collect_view();
    (names.len() > 1).then(|| roving(class, "Players".to_owned(), tabs.into_any()))
}

/// After each change, turns to a seat that has something to do, people before bots, and scrolls to where it can tap.
pub fn follow_play(table: Table, tabs: Signal<Vec<Tab>>) {
    let (last_round, has_turned) = (StoredValue::new(None), StoredValue::new(false));
    let last_moves = StoredValue::new(None);
    let turn = move |()| {
        let (round, moves) = table.session.with_untracked(|session| (session.referee().round(), session.log().len()));
        // A change to the notes, such as a hint's, leaves the view where the player put it.
        if last_moves.write_value().replace(moves) == Some(moves) {
            return;
        }
        let (tabs, viewed) = (tabs.read_untracked(), table.seat.get_untracked());
        let is_new_round = last_round.write_value().replace(round).is_none_or(|before| round > before);
        let from = if is_new_round { Seat::FIRST } else { viewed };
        let due = from.clockwise(tabs.len()).filter(|seat| tabs[seat.index()].is_due);
        let person = || viewed.clockwise(tabs.len()).find(|seat| !table.is_bot(*seat));
        let next = due.min_by_key(|seat| table.is_bot(*seat)).or_else(person).unwrap_or(viewed);
        table.turn_to(next);
        *has_turned.write_value() |= is_new_round || next != viewed;
    };
    // Turning within the tap spares drawing the old seat's sheet first. The effect covers other tabs' moves.
    table.after_change.set_value(Callback::new(turn));
    let moves = Memo::new(move |_| table.session.read().log().len());
    Effect::new(move || {
        moves.with(|_| untrack(|| turn(())));
        page::reveal(".sheets .offered", !std::mem::take(&mut *has_turned.write_value()));
    });
}
