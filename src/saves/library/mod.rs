//! Everything that is stored, as keyed text that is not lost when the store refuses it.

mod games;
mod migration;

pub(super) use games::is_safe_id;
pub use games::{Imported, Listed, game_key, id_of_key};
pub(super) use migration::todays_key;

use std::collections::BTreeMap;

use crate::play::GameInfo;

/// Somewhere to keep text: the browser's storage, or a map in tests.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// Whether the key is known to hold what this store last wrote. It is a short cut, so `false` says nothing.
    fn is_as_written(&self, _key: &str) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Blocked,
}

/// A store, with whatever it has refused held in memory so that play can go on.
pub struct Library {
    store: Box<dyn Store>,
    held: BTreeMap<String, Held>,
    /// The games whose saves can be listed.
    known_games: &'static [&'static GameInfo],
}

struct Held {
    text: String,
    /// What the store had when it refused.
    replaces: Option<String>,
    why: StoreError,
}

pub fn preference_key(name: &str) -> String {
    format!("pipsheet:preference:{name}")
}

/// Where a phone keeps its key to the live table of this game, and its queue.
pub fn pass_key(game_id: &str) -> String {
    format!("pipsheet:live:{game_id}")
}

/// Whether it must never leave this browser, in a backup or a download.
pub fn is_private(key: &str) -> bool {
    key.starts_with(&pass_key(""))
}

impl Library {
    pub fn new(store: Box<dyn Store>, known_games: &'static [&'static GameInfo]) -> Self {
        let mut library = Self { store, held: BTreeMap::new(), known_games };
        library.move_earlier_keys();
        library
    }

    pub fn read(&self, key: &str) -> Option<String> {
        let stored = self.store.get(key);
        match self.held.get(key) {
            Some(held) if held.replaces == stored => Some(held.text.clone()),
            _ => stored,
        }
    }

    /// Whether it is known, without reading the text, that nobody else has written since this library did.
    pub fn is_as_written(&self, key: &str) -> bool {
        self.store.is_as_written(key)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(self.held.keys().cloned());
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn write(&mut self, key: &str, text: &str) {
        self.held.remove(key);
        if let Err(why) = self.store.set(key, text) {
            self.held.insert(key.to_owned(), Held { text: text.to_owned(), replaces: self.store.get(key), why });
        }
    }

    /// Removes a key and hands back its text, so that the removal can be undone.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let text = self.read(key);
        self.held.remove(key);
        self.store.remove(key);
        self.retry();
        text
    }

    /// Writes without replacing anything: beside the key, if it has been taken meanwhile.
    ///
    /// # Errors
    /// If the store refuses the text, which is then held.
    pub fn put_back(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let mut key = key.to_owned();
        while self.read(&key).is_some_and(|taken| taken != text) {
            key.push('x');
        }
        self.write(&key, text);
        self.refusal_of(&key).map_or(Ok(()), Err)
    }

    /// Why this key's text is held in memory only, if it is.
    pub fn refusal_of(&self, key: &str) -> Option<StoreError> {
        self.held.get(key).map(|held| held.why)
    }

    /// Offers the held text to the store again. Text that another tab has overtaken moves to a key of its own.
    pub fn retry(&mut self) {
        for (key, held) in std::mem::take(&mut self.held) {
            if self.store.get(&key) == held.replaces {
                self.write(&key, &held.text);
            } else {
                self.put_back(&key, &held.text).ok();
            }
        }
    }

    /// Why something is held in memory only.
    pub fn trouble(&self) -> Option<StoreError> {
        self.held.values().next().map(|held| held.why)
    }

    pub fn held_keys(&self) -> impl Iterator<Item = &str> {
        self.held.keys().map(String::as_str)
    }
}
