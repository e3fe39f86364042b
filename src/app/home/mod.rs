//! The home page: the markup of `pages::home`, with what is stored put in its slots.

mod actions;
mod saved_games;
mod slots;
mod whereabouts;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::games::{cards, games as known_games};
use crate::browser::{page, storage};
use crate::pages::{self, Visitor};
use crate::play::GameInfo;
use crate::saves::Library;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::name_tab;
use crate::ui::server::has_server;

pub fn page() -> AnyView {
    lazy(fetch_page())
}

/// Over plain HTTP nothing is stored for offline use, and the way back from a game must outlast a lost connection.
pub fn fetch_ahead() {
    spawn_local(async { _ = fetch_page().await });
}

#[wasm_split(home, fallible)]
fn fetch_page() -> Fetched<Deferred> {
    deferred(show)
}

/// It is drawn again if games that arrive from elsewhere change which boxes lead with Learn.
fn show() -> impl IntoView {
    name_tab(None);
    let library = LibraryHandle::get();
    let games = Memo::new_with_compare(move |_| library.watch(Library::glances), |_, _| true);
    let played = Memo::new(move |_| {
        library.outdated.track();
        let has_played = |game: &&GameInfo| {
            games.read_untracked().iter().any(|stored| game.is_called(&stored.game) && !stored.is_received)
        };
        Vec::from_iter(known_games().iter().copied().filter(has_played))
    });
    page::after_paint(|| spawn_local(storage::whole()));
    move || {
        let (played, boxes) = (played.get(), Vec::from_iter(cards().iter().map(|card| card.game_box)));
        let visitor = Visitor { has_server: has_server(), has_played: &|game| played.contains(&game) };
        page::show_home(&pages::home(&boxes, &visitor));
        untrack(|| slots::fill(library, games));
    }
}
