//! What is fixed before the first move.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Field, FieldError, Problem};

/// What a game fixes at the start, such as a quest.
pub type Setup = BTreeMap<String, Value>;

/// The facts about a game that hold in both of its modes.
#[derive(Debug)]
pub struct Profile {
    /// The name used in saves, routes and on the command line.
    pub id: &'static str,
    /// It is the same in every language.
    pub title: &'static str,
    pub seats: RangeInclusive<usize>,
    /// The newest revision of the rules.
    pub revision: u32,
    pub house_rules: &'static [&'static str],
    /// Whether a seat can be given to a bot.
    pub has_bots: bool,
    pub setup_keys: &'static [&'static str],
    /// The set-up of a new game. A save embeds it, so changing it leaves old games alone.
    pub usual_setup: fn() -> Setup,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub seats: usize,
    pub revision: u32,
    pub house_rules: BTreeMap<String, bool>,
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    Seats { found: usize, allowed: RangeInclusive<usize> },
    UnknownRevision(u32),
    UnknownHouseRule(String),
    UnknownSetupKey(String),
    Setup(FieldError),
}

impl Start {
    /// The newest rules, with no house rules and the usual set-up.
    pub fn plain(profile: &Profile, seats: usize) -> Self {
        Self { seats, revision: profile.revision, house_rules: BTreeMap::new(), setup: (profile.usual_setup)() }
    }

    pub fn has_house_rule(&self, name: &str) -> bool {
        self.house_rules.get(name) == Some(&true)
    }

    /// Reads one key of the set-up, if it is there.
    pub fn read_setup<T>(&self, key: &str, read: fn(&Field) -> Result<T, FieldError>) -> Result<Option<T>, StartError> {
        let read_value = |value: &Value| read(&Field::new(format!("setup.{key}"), &value.to_string()));
        self.setup.get(key).map(read_value).transpose().map_err(StartError::Setup)
    }

    /// Refuses whatever the game does not know, since ignoring it could change the replay.
    pub fn check(&self, profile: &Profile) -> Result<(), StartError> {
        if !(1..=profile.revision).contains(&self.revision) {
            return Err(StartError::UnknownRevision(self.revision));
        }
        if !profile.seats.contains(&self.seats) {
            return Err(StartError::Seats { found: self.seats, allowed: profile.seats.clone() });
        }
        if let Some(name) = self.house_rules.keys().find(|name| !profile.house_rules.contains(&name.as_str())) {
            return Err(StartError::UnknownHouseRule(name.clone()));
        }
        if let Some(key) = self.setup.keys().find(|key| !profile.setup_keys.contains(&key.as_str())) {
            return Err(StartError::UnknownSetupKey(key.clone()));
        }
        Ok(())
    }
}

impl StartError {
    pub fn missing(key: &str) -> Self {
        Self::Setup(FieldError { path: format!("setup.{key}"), problem: Problem::Missing })
    }
}
