//! Routes live in the hash, so that any static host and any sub-path works.

use std::fmt::{self, Display};

use leptos::prelude::window;

/// A game's id.
type GameId = &'static str;

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Backup,
    History,
    Settings,
    New(GameId),
    Rules(GameId),
    PrintBlank(GameId),
    /// A stored game, by its own id.
    Game(String),
    PrintGame(String),
    Review(String),
    /// A stored game as a link, and what such a link holds.
    SendGame(String),
    Received(String),
    /// The same two for a link that challenges a friend to a solo game's dice.
    SendChallenge(String),
    Challenge(String),
    /// A live table, for a new game or for a stored one.
    StartTable(GameId),
    MoveToTable(String),
    /// With a code, as it was typed.
    Join(Option<String>),
    /// A page of one game's own.
    OfGame(GameId, Vec<String>),
    Unknown,
}

impl Route {
    /// The route in the address bar. `find_game` gives the id of the game that a step names.
    pub fn current(find_game: fn(&str) -> Option<GameId>) -> Self {
        let hash = window().location().hash().unwrap_or_default();
        let steps: Vec<_> = hash.trim_start_matches('#').split('/').filter(|step| !step.is_empty()).collect();
        let route = match steps[..] {
            [] => Some(Self::Home),
            ["backup"] => Some(Self::Backup),
            ["history"] => Some(Self::History),
            ["settings"] => Some(Self::Settings),
            ["new", game] => find_game(game).map(Self::New),
            ["rules", game] => find_game(game).map(Self::Rules),
            ["print", game] => find_game(game).map(Self::PrintBlank),
            ["game", id] => Some(Self::Game(id.to_owned())),
            ["game", id, "print"] => Some(Self::PrintGame(id.to_owned())),
            ["game", id, "review"] => Some(Self::Review(id.to_owned())),
            ["game", id, "send"] => Some(Self::SendGame(id.to_owned())),
            ["game", id, "challenge"] => Some(Self::SendChallenge(id.to_owned())),
            ["challenge", ref packed @ ..] => Some(Self::Challenge(packed.concat())),
            ["game", id, "table"] => Some(Self::MoveToTable(id.to_owned())),
            ["shared", ref packed @ ..] => Some(Self::Received(packed.concat())),
            ["table", game] => find_game(game).map(Self::StartTable),
            ["join"] => Some(Self::Join(None)),
            ["join", code] => Some(Self::Join(Some(decoded(code)))),
            [game, ref rest @ ..] => find_game(game).map(|game| Self::of_game(game, rest)),
        };
        route.unwrap_or(Self::Unknown)
    }

    pub fn of_game(game: GameId, steps: &[&str]) -> Self {
        Self::OfGame(game, steps.iter().map(|step| (*step).to_owned()).collect())
    }

    pub fn href(&self) -> String {
        self.to_string()
    }

    /// As an address that another device can open.
    pub fn full_address(&self) -> String {
        let here = window().location().href().unwrap_or_default();
        format!("{}{self}", here.split(['#', '?']).next().unwrap_or_default())
    }

    pub fn go(&self) {
        window().location().set_hash(&self.href()).ok();
    }

    /// Goes there in place of this page, so that Back skips this one.
    pub fn replace(&self) {
        window().location().replace(&self.href()).ok();
    }
}

/// A step as it was typed, before the browser escaped it.
pub fn decoded(step: &str) -> String {
    js_sys::decode_uri_component(step).map_or_else(|_| step.to_owned(), String::from)
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home | Self::Unknown => f.write_str("#/"),
            Self::Backup => f.write_str("#/backup"),
            Self::History => f.write_str("#/history"),
            Self::Settings => f.write_str("#/settings"),
            Self::New(game) => write!(f, "#/new/{game}"),
            Self::Rules(game) => write!(f, "#/rules/{game}"),
            Self::PrintBlank(game) => write!(f, "#/print/{game}"),
            Self::OfGame(game, steps) => write!(f, "#/{game}/{}", steps.join("/")),
            Self::Game(id) => write!(f, "#/game/{id}"),
            Self::Review(id) => write!(f, "#/game/{id}/review"),
            Self::PrintGame(id) => write!(f, "#/game/{id}/print"),
            Self::SendGame(id) => write!(f, "#/game/{id}/send"),
            Self::MoveToTable(id) => write!(f, "#/game/{id}/table"),
            Self::Received(packed) => write!(f, "#/shared/{packed}"),
            Self::SendChallenge(id) => write!(f, "#/game/{id}/challenge"),
            Self::Challenge(packed) => write!(f, "#/challenge/{packed}"),
            Self::StartTable(game) => write!(f, "#/table/{game}"),
            Self::Join(None) => f.write_str("#/join"),
            Self::Join(Some(code)) => write!(f, "#/join/{code}"),
        }
    }
}
