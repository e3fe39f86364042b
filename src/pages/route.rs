//! Routes live in the hash, so that any static host and any sub-path works.

use std::fmt::{self, Display};

/// The first step under `#/GAME/` of a guided game.
pub const LEARN: &str = "learn";

/// A game's id.
type GameId = &'static str;

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Backup,
    History,
    Settings,
    /// With a link code, as it was typed.
    Devices(Option<String>),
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
    /// A table's stored game, to step through from this place in its log.
    Meanwhile(String, usize),
    /// A player's groups, or one of their pages.
    Groups(Vec<String>),
    /// The player's own sheets, or one of them.
    Sheets(Vec<String>),
    /// A page of one game's own.
    OfGame(GameId, Vec<String>),
    Unknown,
}

impl Route {
    pub fn of_game(game: GameId, steps: &[&str]) -> Self {
        Self::OfGame(game, steps.iter().map(|step| (*step).to_owned()).collect())
    }

    pub fn of_groups(steps: &[&str]) -> Self {
        Self::Groups(steps.iter().map(|step| (*step).to_owned()).collect())
    }

    pub fn href(&self) -> String {
        self.to_string()
    }
}

impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home | Self::Unknown => f.write_str("#/"),
            Self::Backup => f.write_str("#/backup"),
            Self::History => f.write_str("#/history"),
            Self::Settings => f.write_str("#/settings"),
            Self::Devices(None) => f.write_str("#/devices"),
            Self::Devices(Some(code)) => write!(f, "#/devices/{code}"),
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
            Self::Meanwhile(id, from) => write!(f, "#/game/{id}/since/{from}"),
            Self::Groups(steps) => f.write_str("#/groups").and(steps.iter().try_for_each(|step| write!(f, "/{step}"))),
            Self::Sheets(steps) => f.write_str("#/sheets").and(steps.iter().try_for_each(|step| write!(f, "/{step}"))),
            Self::Join(None) => f.write_str("#/join"),
            Self::Join(Some(code)) => write!(f, "#/join/{code}"),
        }
    }
}
