//! What each game adds to the page.

use leptos::prelude::{AnyView, RwSignal};

use super::table::Table;
use crate::games::with_every_game;
use crate::play::{GameEntry, Session};
use crate::rules::Setup;

pub struct Screens {
    /// The icon that stands for the game.
    pub emblem: &'static str,
    /// The game in play, in whichever mode it is.
    pub play: fn(Table) -> Option<AnyView>,
    /// One copy of the printed pages. A session with no moves and no names gives blank sheets.
    pub print: fn(&Session) -> Vec<AnyView>,
    /// Fields that choose the set-up, for a new game or for blank sheets.
    pub setup: Option<fn(RwSignal<Setup>) -> AnyView>,
    /// The game's own pages, at `#/GAME/STEP/...`.
    pub page: fn(&[String]) -> Option<AnyView>,
    /// The icon, name and step of each own page that the home page links to.
    pub links: &'static [(&'static str, &'static str, &'static str)],
}

pub fn screens(game: &GameEntry) -> &'static Screens {
    macro_rules! table {
        ($($game:ident),+) => { [$((crate::rules::$game::PROFILE.id, &super::$game::SCREENS)),+] };
    }
    let table = with_every_game!(table);
    // The game came from the same list, so it is always found.
    table.iter().find(|(id, _)| *id == game.profile.id).unwrap_or(&table[0]).1
}
