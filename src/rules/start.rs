//! What is fixed before the first move.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::Value;

/// The facts about a game that hold in both of its modes.
#[derive(Debug)]
pub struct Profile {
    /// The name used in saves, routes and on the command line.
    pub id: &'static str,
    pub seats: RangeInclusive<usize>,
    /// The newest revision of the rules.
    pub revision: u32,
    pub house_rules: &'static [&'static str],
    pub setup_keys: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Start {
    pub seats: usize,
    pub revision: u32,
    pub house_rules: BTreeMap<String, bool>,
    pub setup: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    Seats { found: usize, allowed: RangeInclusive<usize> },
    UnknownRevision(u32),
    UnknownHouseRule(String),
    UnknownSetupKey(String),
}

impl Start {
    /// The newest rules, with no house rules and no set-up.
    pub fn plain(profile: &Profile, seats: usize) -> Self {
        Self { seats, revision: profile.revision, house_rules: BTreeMap::new(), setup: BTreeMap::new() }
    }

    pub fn has_house_rule(&self, name: &str) -> bool {
        self.house_rules.get(name) == Some(&true)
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
