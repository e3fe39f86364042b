//! The fields of a save that do not change its replay.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::codes::LiveCode;

/// Declares the struct, with each field under its own name in the save.
macro_rules! notes {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)+) => {
        /// A field of ours with a value of another type is treated as unknown, since another program may use its name.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct Notes {
            $($(#[$doc])* pub $name: Option<$type>,)+
            /// Unknown fields, each as the JSON that it was written in.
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
    /// What every copy of the game shares. Read it with `Header::origin`.
    origin: String,
    /// The text from which the app's dice come.
    seed: String,
    /// The seeds that a live table had before `seed`, oldest first, each as "COUNT SEED": it gave the dice below that
    /// number.
    earlier_seeds: Vec<String>,
    /// The code of the live table that keeps the game.
    live: String,
    /// It came in a link. Read it with `Header::is_received`.
    from_link: bool,
    /// The id of the game that it was one with, until both were played on in two places.
    parted_from: String,
    /// The name that a player gave the game.
    title: String,
    created: String,
    updated: String,
    /// When the game or one of its seats was last renamed.
    renamed: String,
    /// The whole game has had help.
    assisted: bool,
    /// The numbers of the seats that have had help of their own.
    assisted_seats: Vec<usize>,
    real_dice: bool,
    /// The coach of a guided round is wanted.
    guided: bool,
    /// What the players have put in towards a move that is yet to be played, in the game's own form.
    draft: String,
    /// The table's code. It stays text, since it may come from a newer Pipsheet.
    table: String,
    /// The date of a daily game.
    daily: String,
    /// It was begun after that date.
    late: bool,
    /// The round in which the table's game is said to have ended.
    last_round: u32,
    /// The whole log, if it went past that round before the player heard.
    rolled_on: Vec<String>,
    /// The round in which this copy of a table's or a day's game was made in pencil.
    pencil_from: u32,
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

impl Notes {
    /// A field that is none of ours, or no longer.
    pub(super) fn other<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.others.get(name)?).ok()
    }

    pub(super) fn take_other<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        take(&mut self.others, name)
    }

    /// Without the fields of these names, whatever their types.
    #[must_use]
    pub fn without(&self, names: &[&str]) -> Self {
        Self::from_fields(self.to_fields().into_iter().filter(|(name, _)| !names.contains(&name.as_str())))
    }

    /// The seed of die number `n`.
    pub fn seed_of_die(&self, n: usize) -> Option<&str> {
        let mut earlier = self.earlier_seeds.iter().flatten().filter_map(|text| text.split_once(' '));
        let own = earlier.find(|(count, _)| count.parse().is_ok_and(|count: usize| n < count));
        own.map(|(_, seed)| seed).or(self.seed.as_deref())
    }

    pub fn live_code(&self) -> Option<LiveCode> {
        self.live.as_ref()?.parse().ok()
    }

    /// Makes it the daily game of that date, begun today.
    pub fn set_daily(&mut self, date: &str, today: &str) {
        (self.daily, self.late) = (Some(date.to_owned()), (date < today).then_some(true));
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
