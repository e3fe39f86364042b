//! The home page: the markup of `pages::home`, with what is stored put in its slots.

mod actions;
mod saved_games;
mod slots;
mod sound_offer;
mod whereabouts;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::games::cards;
use crate::browser::{page, storage};
use crate::pages;
use crate::saves::{Glance, Library};
use crate::ui::lazy::{Fetched, lazy_with, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::page::name_tab;
use crate::ui::server::has_server;

/// Draws the tables that wait for the player, and tells the ids of their games.
pub type Waiting = fn(Memo<Vec<Glance>>, RwSignal<Vec<String>>) -> AnyView;

pub fn page(waiting: impl Future<Output = Fetched<Waiting>> + 'static) -> AnyView {
    lazy_with(async { Ok((fetch_page().await?, waiting.await?)) }, |(show, waiting)| show(waiting))
}

/// Over plain HTTP nothing is stored for offline use, and the way back from a game must outlast a lost connection.
pub fn fetch_ahead() {
    spawn_local(async { _ = fetch_page().await });
}

#[wasm_split(home, fallible)]
fn fetch_page() -> Fetched<fn(Waiting)> {
    Ok(show)
}

fn show(waiting: Waiting) {
    name_tab(None);
    let library = LibraryHandle::get();
    let games = Memo::new_with_compare(move |_| library.watch(Library::glances), |_, _| true);
    page::after_paint(|| spawn_local(storage::whole()));
    page::show_home(&pages::home(&Vec::from_iter(cards().iter().map(|card| card.game_box)), has_server()));
    slots::fill(library, games, waiting);
}
