//! The tabs of a game with several seats, and moving the view to where the next tap is.

use leptos::prelude::*;

use super::handle::InPlay;
use crate::browser::page;
use crate::rules::Seat;
use crate::ui::controls::Roving;
use crate::ui::icon::{self, Icon};
use crate::ui::sheet::{Drawing, Watcher, changing_icon, pen_class};
use crate::words::{Message, player_name};
use crate::{msg, t};

const SHORT_NAME_LETTERS: usize = 3;
const MOST_ROOMY_TABS: usize = 4;

/// How a seat stands, for its tab.
#[derive(Clone, Debug, PartialEq)]
pub struct Tab {
    /// The game is waiting for this seat.
    pub is_due: bool,
    pub is_done: bool,
    /// A figure beside the name, and the same in words.
    pub note: Message,
    pub spoken: Message,
    /// The icon and name of something that the seat holds.
    pub holds: Option<(Icon, Message)>,
}

impl Tab {
    pub fn with_score(count: i32) -> Self {
        Self { is_due: false, is_done: false, note: msg!("number", count), spoken: msg!("points", count), holds: None }
    }
}

#[component]
pub fn SeatTabs(play: InPlay, tabs: Signal<Vec<Tab>>) -> impl IntoView {
    let count = tabs.read_untracked().len();
    (count > 1).then(|| {
        let watcher = Watcher::new(move || (tabs.get(), play.view.seat.get()));
        let class = if count > MOST_ROOMY_TABS { "seat-tabs crowded" } else { "seat-tabs" };
        view! {
            <Roving class label=t!("players")>
                {Seat::all(count).map(|seat| view! { <SeatTab play seat watcher /> }).collect_view()}
            </Roving>
        }
    })
}

#[component]
fn SeatTab(play: InPlay, seat: Seat, watcher: Watcher<(Vec<Tab>, Seat)>) -> impl IntoView {
    let (players, is_bot) = (play.players(), play.is_bot(seat));
    let (name, player) = (player_name(&players, seat), player_name(&players, seat));
    let state = watcher.watch(move |(tabs, _)| tabs.get(seat.index()).cloned()).when_some();
    let is_viewed = watcher.watch(move |(_, viewed)| *viewed == seat);
    let label = state.map(move |tab| {
        let standing = match tab.holds.clone() {
            Some((_, thing)) => msg!("tab-holding", standing = tab.spoken.clone(), thing),
            None => tab.spoken.clone(),
        };
        t!("tab-label", player = &player, is_bot, standing, is_done = tab.is_done)
    });
    let typed: String = players[seat.index()].trim().chars().take(SHORT_NAME_LETTERS).collect();
    let short_name = if typed.is_empty() || is_bot { seat.to_string() } else { typed };
    let badge = |icon: fn(&Tab) -> Option<Icon>| {
        changing_icon(&state.map(move |tab| Some(Drawing { name: icon(tab)?.id().to_owned(), class: String::new() })))
    };
    let robot = || icon::maybe(is_bot.then_some(Icon::BOT));
    view! {
        <button
            class=format!("seat-tab {}", pen_class(seat))
            on:click=move |_| play.view.turn_to(seat)
            {..label.label()}
            {..is_viewed.aria("aria-pressed")}
        >
            <bdi class="seat-short-name">{robot()}{short_name}</bdi>
            <bdi class="seat-name">{robot()}{name}</bdi>
            <span class="seat-note" {..state.map(|tab| tab.note.text()).text()}></span>
            {badge(|tab| tab.holds.as_ref().map(|(icon, _)| *icon))}
            {badge(|tab| tab.is_done.then_some(Icon::TICK))}
        </button>
    }
}

/// After each change, turns to a seat that has something to do, people before bots, and scrolls to where it can tap.
pub fn follow_play(play: InPlay, tabs: Signal<Vec<Tab>>) {
    let (last_round, has_turned) = (StoredValue::new(None), StoredValue::new(false));
    let last_moves = StoredValue::new(None);
    let turn = move |()| {
        let (round, moves) = play.session.with_untracked(|session| (session.referee().round(), session.log().len()));
        // A change to the notes, such as a hint's, leaves the view where the player put it.
        if last_moves.write_value().replace(moves) == Some(moves) {
            return;
        }
        let (tabs, viewed) = (tabs.read_untracked(), play.view.seat.get_untracked());
        let is_new_round = last_round.write_value().replace(round).is_none_or(|before| round > before);
        let from = if is_new_round { Seat::FIRST } else { viewed };
        let due = from.clockwise(tabs.len()).filter(|seat| tabs[seat.index()].is_due);
        let person = || viewed.clockwise(tabs.len()).find(|seat| !play.is_bot(*seat));
        let next = due.min_by_key(|seat| play.is_bot(*seat)).or_else(person).unwrap_or(viewed);
        play.view.turn_to(next);
        *has_turned.write_value() |= is_new_round || next != viewed;
    };
    // Turning within the tap spares drawing the old seat's sheet first. The effect covers other tabs' moves.
    play.view.after_change.set_value(Some(Callback::new(turn)));
    let moves = Memo::new(move |_| play.session.read().log().len());
    Effect::new(move || {
        moves.with(|_| untrack(|| turn(())));
        page::reveal(".sheets .offered", !std::mem::take(&mut *has_turned.write_value()));
    });
}
