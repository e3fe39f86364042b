//! The fields of a save that do not change its replay.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bots::Level;
use super::codes::LiveCode;
use crate::rules::Keyword;

const PERSON: &str = "person";

/// Declares the struct, with each field under its own name in the save.
macro_rules! notes {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)+) => {
        /// A field of ours with a value of another type is treated as unknown, since another program may use its name.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Notes {
            $($(#[$doc])* pub $name: Option<$type>,)+
            /// A game's own fields and unknown ones, each as the JSON that it was written in.
            others: BTreeMap<String, String>,
        }

        impl Notes {
            pub fn from_fields(fields: impl IntoIterator<Item = (String, String)>) -> Self {
                let mut others = BTreeMap::new();
                others.extend(fields);
                Self { $($name: take(&mut others, stringify!($name)),)+ others }
            }

            /// Each field's name and JSON.
            pub fn to_fields(&self) -> BTreeMap<String, String> {
                let mut fields = self.others.clone();
                $(fields.extend(self.$name.as_ref().map(|value| (stringify!($name).to_owned(), to_json(value))));)+
                fields
            }
        }
    };
}

notes! {
    id: String,
    /// The text from which the app's dice come.
    seed: String,
    /// The code of the live table that keeps the game.
    live: String,
    /// It came in a link, and so may be a friend's.
    from_link: bool,
    /// It is a friend's, who has challenged this player to the same dice.
    challenger: bool,
    /// The name that a player gave the game.
    title: String,
    created: String,
    updated: String,
    /// When the game or one of its seats was last renamed.
    renamed: String,
    /// The names with which it began, once a seat has been renamed.
    first_players: Vec<String>,
    assisted: bool,
    real_dice: bool,
    /// The coach of a guided round is wanted.
    guided: bool,
    /// What the players have put in towards a move that is yet to be played, in the game's own form.
    draft: String,
    bots: Vec<Occupant>,
    /// A letter for each roll, which says whether the app made it.
    rolled_by: String,
    standing: Standing,
}

/// How a game stands, stored with it so that a list of games replays nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub round: u32,
    pub over: bool,
    pub scores: Vec<i32>,
}

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<String>", into = "Option<String>")]
pub enum Occupant {
    Person,
    Bot(Level),
    /// A person plays it here. The word is kept, since it may be a bot of a newer Pipsheet.
    Unknown(Option<String>),
}

impl Notes {
    /// One of a game's own fields.
    pub fn other<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.others.get(name)?).ok()
    }

    /// Sets one of a game's own fields, or removes it.
    pub fn set_other<T: Serialize>(&mut self, name: &str, value: Option<T>) {
        match value {
            Some(value) => drop(self.others.insert(name.to_owned(), to_json(&value))),
            None => self.remove_other(name),
        }
    }

    pub fn remove_other(&mut self, name: &str) {
        self.others.remove(name);
    }

    pub fn live_code(&self) -> Option<LiveCode> {
        self.live.as_ref()?.parse().ok()
    }

    /// What all copies of one game share. A live table's seed is secret until the end, so its code stands in.
    pub fn dice_source(&self) -> Option<&String> {
        self.live.as_ref().filter(|_| self.live_code().is_some()).or(self.seed.as_ref())
    }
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

fn take<T: DeserializeOwned>(fields: &mut BTreeMap<String, String>, name: &str) -> Option<T> {
    let value = serde_json::from_str(fields.get(name)?).ok()?;
    fields.remove(name);
    Some(value)
}

/// Serializing fails only on maps with keys that are not text, and no type here has one.
pub fn to_json<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
