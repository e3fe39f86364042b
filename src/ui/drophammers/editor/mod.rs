//! Choosing, keeping and editing quests.

pub mod controls;
mod difficulty;
mod draft;
mod forms;
mod list;
mod outline;
mod picker;
mod state;

pub use picker::quest_picker;

use leptos::prelude::*;

use crate::play::{GameEntry, ReadError, Shelf, find_game};
use crate::rules::drophammers::PROFILE;
use crate::rules::drophammers::quest::{BUILT_IN, Quest, built_in};
use crate::ui::route::Route;

const QUESTS: &str = "quests";

pub fn page(steps: &[String]) -> Option<AnyView> {
    match steps {
        [page] if page == QUESTS => Some(list::page()),
        [page, id] if page == QUESTS => outline::page(id),
        _ => None,
    }
}

/// A built-in or stored quest.
struct Known {
    id: String,
    is_stored: bool,
    quest: Result<Quest, ReadError>,
}

fn known_quests(shelf: &Shelf) -> Vec<Known> {
    let ours =
        |(id, _): &(&str, &str)| Some(Known { id: (*id).to_owned(), is_stored: false, quest: Ok(built_in(id)?) });
    let stored = |id: String| Some(Known { quest: shelf.quest(&id)?, is_stored: true, id });
    BUILT_IN.iter().filter_map(ours).chain(shelf.quest_ids().into_iter().filter_map(stored)).collect()
}

fn route(to: impl FnOnce(&'static GameEntry) -> Route) -> Route {
    find_game(PROFILE.id).map_or(Route::Home, to)
}

fn list_route() -> Route {
    route(|game| Route::OfGame(game, vec![QUESTS.to_owned()]))
}

fn editor_route(id: &str) -> Route {
    route(|game| Route::OfGame(game, vec![QUESTS.to_owned(), id.to_owned()]))
}
