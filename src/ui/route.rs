//! Routes live in the hash, so that any static host and any sub-path works.

use std::fmt::{self, Display};

use leptos::prelude::window;

use crate::play::{GameEntry, find_game};

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Backup,
    History,
    New(&'static GameEntry),
    Rules(&'static GameEntry),
    PrintBlank(&'static GameEntry),
    Game(String),
    PrintGame(String),
    Review(String),
    /// A page of one game's own, such as its quest editor.
    OfGame(&'static GameEntry, Vec<String>),
    Unknown,
}

impl Route {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let steps: Vec<_> = hash.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
        let route = match steps[..] {
            [] => Some(Self::Home),
            ["backup"] => Some(Self::Backup),
            ["history"] => Some(Self::History),
            ["new", game] => find_game(game).map(Self::New),
            ["rules", game] => find_game(game).map(Self::Rules),
            ["print", game] => find_game(game).map(Self::PrintBlank),
            ["game", id] => Some(Self::Game(id.to_owned())),
            ["game", id, "print"] => Some(Self::PrintGame(id.to_owned())),
            ["game", id, "review"] => Some(Self::Review(id.to_owned())),
            [game, ref rest @ ..] => {
                find_game(game).map(|game| Self::OfGame(game, rest.iter().map(|step| (*step).to_owned()).collect()))
            }
        };
        route.unwrap_or(Self::Unknown)
    }

    pub fn href(&self) -> String {
        self.to_string()
    }

    pub fn go(&self) {
        window().location().set_hash(&self.href()).ok();
    }

    /// Goes there in place of this page, so that Back skips this one.
    pub fn replace(&self) {
        window().location().replace(&self.href()).ok();
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home | Self::Unknown => f.write_str("#/"),
            Self::Backup => f.write_str("#/backup"),
            Self::History => f.write_str("#/history"),
            Self::New(game) => write!(f, "#/new/{}", game.profile.id),
            Self::Rules(game) => write!(f, "#/rules/{}", game.profile.id),
            Self::PrintBlank(game) => write!(f, "#/print/{}", game.profile.id),
            Self::OfGame(game, steps) => write!(f, "#/{}/{}", game.profile.id, steps.join("/")),
            Self::Game(id) => write!(f, "#/game/{id}"),
            Self::Review(id) => write!(f, "#/game/{id}/review"),
            Self::PrintGame(id) => write!(f, "#/game/{id}/print"),
        }
    }
}
