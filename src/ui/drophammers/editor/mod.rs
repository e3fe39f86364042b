//! Choosing, keeping and editing quests.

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
use crate::ui::lazy::{SplitLoaderError, lazy, wasm_split};
use crate::ui::pages::page_for;
use crate::ui::route::Route;

const QUESTS: &str = "quests";

pub fn page(steps: &[String]) -> Option<AnyView> {
    let id = match steps {
        [page] if page == QUESTS => None,
        [page, id] if page == QUESTS => Some(id.clone()),
        _ => return None,
    };
    Some(lazy(quest_pages(), move |draw| draw(id.as_deref())))
}

/// The list, or one quest's editor. They bring the bot with them, which a game does not need.
#[wasm_split(extras, fallible)]
fn quest_pages() -> Result<fn(Option<&str>) -> AnyView, SplitLoaderError> {
    Ok(|id| id.map_or_else(list::page, |id| outline::page(id).unwrap_or_else(|| page_for(Route::Unknown))))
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
