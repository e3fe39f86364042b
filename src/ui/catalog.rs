//! What each game adds to the page.

use std::pin::Pin;

use leptos::prelude::{AnyView, RwSignal};

use super::counsel::Counsel;
use super::lazy::{SplitLoaderError, lazy, wasm_split};
use super::table::Table;
use crate::games::with_every_game;
use crate::play::{GameEntry, Session, link_all_rules};
use crate::rules::Setup;

pub type Loaded<T> = Result<&'static T, SplitLoaderError>;
pub type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Loaded<T>>>>;

/// What the home page needs of a game, before the game's own code is fetched.
pub struct Cover {
    /// The icon that stands for the game.
    pub emblem: &'static str,
    /// The icon, name and step of each own page that the home page links to.
    pub links: &'static [(&'static str, &'static str, &'static str)],
    pub fetch_screens: Fetch<Screens>,
}

pub struct Screens {
    /// The game in play, in whichever mode it is.
    pub play: fn(Table) -> Option<AnyView>,
    /// One copy of the printed pages. A session with no moves and no names gives blank sheets.
    pub print: fn(&Session) -> Vec<AnyView>,
    /// Fields that choose the set-up, for a new game or for blank sheets.
    pub setup: Option<fn(RwSignal<Setup>) -> AnyView>,
    /// The game's own pages, at `#/GAME/STEP/...`.
    pub page: fn(&[String]) -> Option<AnyView>,
    /// The game's bots, if it has any.
    pub fetch_counsel: Option<Fetch<Counsel>>,
}

pub fn cover(game: &GameEntry) -> &'static Cover {
    macro_rules! table {
        ($($game:ident),+) => { [$((crate::rules::$game::PROFILE.id, &super::$game::COVER)),+] };
    }
    let table = with_every_game!(table);
    // The game came from the same list, so it is always found.
    table.iter().find(|(id, _)| *id == game.profile.id).unwrap_or(&table[0]).1
}

/// Draws a view that needs a game's screens, once they have been fetched.
pub fn with_screens(game: &GameEntry, draw: Box<dyn Fn(&'static Screens) -> AnyView + Send + Sync>) -> AnyView {
    lazy((cover(game).fetch_screens)(), draw)
}

/// Fetches the rules of every game, for reading a save of any of them.
#[wasm_split(extras, fallible)]
pub fn fetch_all_rules() -> Result<(), SplitLoaderError> {
    link_all_rules();
    Ok(())
}
