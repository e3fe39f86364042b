//! Who sits where, on one phone or at a live table.

use serde::{Deserialize, Serialize};

use super::bots::Level;
use crate::rules::{Keyword, Seat, digits};

const PERSON: &str = "person";

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    /// As it was typed. With none, the seat is shown as "Player 2", or by its bot's level.
    pub name: String,
    pub occupant: Occupant,
    /// The phone that plays it at a live table. No save holds this.
    pub phone: Option<PhoneId>,
}

/// Stands for a live table's key, which is secret. Keys are numbered as they are given out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PhoneId(pub u32);

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<String>", into = "Option<String>")]
pub enum Occupant {
    Person,
    Bot(Level),
    /// A person plays it here. The word is kept, since it may be a bot of a newer Pipsheet.
    Unknown(Option<String>),
}

impl Sitter {
    pub fn new(name: String, bot: Option<Level>) -> Self {
        Self { name, occupant: Occupant::of(bot), phone: None }
    }

    pub fn is_free(&self) -> bool {
        self.phone.is_none() && self.occupant.bot().is_none()
    }

    /// It is there only because the game needs so many.
    pub fn is_spare(&self) -> bool {
        self.is_free() && self.name.is_empty()
    }
}

impl PhoneId {
    /// It plays the bots.
    pub const SERVER: Self = Self(0);
    /// Whoever opened the table.
    pub const FIRST: Self = Self(1);
}

impl Occupant {
    pub fn of(bot: Option<Level>) -> Self {
        bot.map_or(Self::Person, Self::Bot)
    }

    pub fn bot(&self) -> Option<Level> {
        if let Self::Bot(level) = self { Some(*level) } else { None }
    }
}

impl From<Option<String>> for Occupant {
    fn from(word: Option<String>) -> Self {
        match word.as_deref() {
            Some(PERSON) => Self::Person,
            other => other.and_then(Level::from_word).map_or(Self::Unknown(word.clone()), Self::Bot),
        }
    }
}

impl From<Occupant> for Option<String> {
    fn from(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Person => Some(PERSON.to_owned()),
            Occupant::Bot(level) => Some(level.to_string()),
            Occupant::Unknown(word) => word,
        }
    }
}

/// What the save format has in place of the name of a bot with none: "Expert", or "Expert 3" if it has a twin.
pub(super) fn placeholder(level: Level, number: Option<Seat>) -> String {
    let (initial, rest) = level.word().split_at(1);
    initial.to_ascii_uppercase() + rest + &number.map(|number| format!(" {number}")).unwrap_or_default()
}

pub(super) fn is_placeholder(name: &str, level: Level) -> bool {
    let is_number = |rest: &str| rest.strip_prefix(' ').and_then(digits::<u8>).is_some();
    name.strip_prefix(&placeholder(level, None)).is_some_and(|rest| rest.is_empty() || is_number(rest))
}
