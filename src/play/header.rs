//! Everything in a save but its moves.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::catalog::GameEntry;
use crate::bots::Level;
use crate::rules::{Keyword, Seat, Start, keywords};
use crate::words::player_name;

keywords! {
    Mode { Rules = "rules", Pencil = "pencil" }
}

#[derive(Clone)]
pub struct Header {
    pub game: &'static GameEntry,
    pub mode: Mode,
    pub players: Vec<String>,
    pub start: Start,
    pub notes: Notes,
}

/// The top-level fields that do not change the replay, each as JSON text.
///
/// Ours are read leniently, since another program may use the same name for something else. The rest are only kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(pub(super) BTreeMap<String, String>);

/// How a game stands, stored with it so that a list of games replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub round: u32,
    pub over: bool,
    pub scores: Vec<i32>,
}

impl Header {
    pub fn new(game: &'static GameEntry, mode: Mode, players: Vec<String>) -> Self {
        let start = Start::plain(game.profile, players.len());
        Self { game, mode, players, start, notes: Notes::default() }
    }

    /// The players' names as they are shown.
    pub fn names(&self) -> Vec<String> {
        Seat::all(self.players.len()).map(|seat| player_name(&self.players, seat)).collect()
    }

    /// The name that the player gave this game, or else the game's own.
    pub fn title(&self) -> String {
        let given = self.notes.text(Notes::TITLE).filter(|title| !title.trim().is_empty());
        given.unwrap_or_else(|| self.game.about.title.to_owned())
    }

    /// Each seat's bot, or `None` for a person. A sheet in pencil has none.
    pub fn bots(&self) -> Vec<Option<Level>> {
        self.bots_at_start().into_iter().map(|bot| bot.filter(|_| self.mode == Mode::Rules)).collect()
    }

    /// The bots that were seated, even if the game has since been continued in pencil.
    pub fn bots_at_start(&self) -> Vec<Option<Level>> {
        let has_bots = self.game.profile.has_bots;
        let levels: Vec<Option<String>> = self.notes.get(Notes::BOTS).filter(|_| has_bots).unwrap_or_default();
        (0..self.players.len()).map(|seat| Level::from_word(levels.get(seat)?.as_ref()?)).collect()
    }

    /// Whether the same moves would mean the same in both.
    pub(super) fn has_same_start(&self, other: &Self) -> bool {
        self.game == other.game && self.mode == other.mode && self.players == other.players && self.start == other.start
    }

    pub fn is_assisted(&self) -> bool {
        self.notes.get(Notes::ASSISTED) == Some(true)
    }

    pub fn uses_real_dice(&self) -> bool {
        self.notes.get(Notes::REAL_DICE) == Some(true) && !self.has_shared_dice()
    }

    /// Whether others play the same dice, at a table or on the same day.
    pub fn has_shared_dice(&self) -> bool {
        [Notes::TABLE, Notes::DAILY].iter().any(|note| self.notes.text(note).is_some())
    }

    /// The round in which the table's game is said to have ended.
    pub fn last_round(&self) -> Option<u32> {
        self.notes.get(Notes::LAST_ROUND).filter(|_| self.notes.has(Notes::TABLE))
    }
}

impl Notes {
    pub const ID: &str = "id";
    pub const SEED: &str = "seed";
    pub const TITLE: &str = "title";
    pub const CREATED: &str = "created";
    pub const UPDATED: &str = "updated";
    pub const RENAMED: &str = "renamed";
    pub const ASSISTED: &str = "assisted";
    pub const BOTS: &str = "bots";
    pub const REAL_DICE: &str = "real_dice";
    pub const ROLLED_BY: &str = "rolled_by";
    pub const SUMMARY: &str = "standing";
    pub const TABLE: &str = "table";
    pub const DAILY: &str = "daily";
    pub const LAST_ROUND: &str = "last_round";
    pub const ROLLED_ON: &str = "rolled_on";
    pub const PENCIL_FROM: &str = "pencil_from";

    /// Names the game. The time lets a restore tell which of two names is the newer.
    pub fn rename(&mut self, title: &str, now: &str) {
        self.set(Self::TITLE, title);
        self.set(Self::RENAMED, now);
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?).ok()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.get(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn set<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) {
        self.0.insert(name.to_owned(), to_json(value));
    }

    pub fn copy_from(&mut self, other: &Self, name: &str) {
        self.0.extend(other.0.get(name).map(|json| (name.to_owned(), json.clone())));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }
}

/// Serializing fails only on maps with keys that are not text, and no type here has one.
pub(super) fn to_json<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
