//! Everything that is stored, as keyed text.

mod games;
mod glance;
mod migration;

pub(super) use games::is_safe_id;
pub use games::{Imported, Listed, game_key, id_of_key};
pub use glance::Glance;
pub(super) use migration::todays_key;

use crate::play::GameInfo;

/// Somewhere to keep text: the browser's database, or a map in tests. What is set can be read back at once, even if it
/// is still on its way to the disk.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// With no text, the key is removed.
    fn set(&mut self, key: &str, text: Option<&str>);
    fn keys(&self) -> Vec<String>;
    /// A JSON list with a [`Glance`] for each game, in any order. One text crosses into the wasm much faster than
    /// thousands of values.
    fn glances(&self) -> String;

    /// Whether the key is known to hold what this store last wrote. It is a short cut, so `false` says nothing.
    fn is_as_written(&self, _key: &str) -> bool {
        false
    }
}

/// Why some text is in memory only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full,
    Blocked,
}

pub struct Library {
    store: Box<dyn Store>,
    /// The games whose saves can be listed.
    pub known_games: &'static [&'static GameInfo],
}

/// What the key of everything that a player has stored starts with.
const ITEM_PREFIX: &str = "pipsheet:";

pub fn preference_key(name: &str) -> String {
    format!("pipsheet:preference:{name}")
}

/// For what the app notes about this device. It is in no backup, and goes to no server.
pub fn note_key(name: &str) -> String {
    format!("note:{name}")
}

/// Where a phone keeps its key to the live table of this game, and its queue.
pub fn pass_key(game_id: &str) -> String {
    format!("pipsheet:live:{game_id}")
}

/// Whether it must never leave this browser, in a backup or a download.
pub fn is_private(key: &str) -> bool {
    key.starts_with(&pass_key("")) || !key.starts_with(ITEM_PREFIX)
}

impl Library {
    pub fn new(store: Box<dyn Store>, known_games: &'static [&'static GameInfo]) -> Self {
        let mut library = Self { store, known_games };
        library.move_earlier_keys();
        library
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    /// Whether it is known, without reading the text, that nobody else has written since this library did.
    pub fn is_as_written(&self, key: &str) -> bool {
        self.store.is_as_written(key)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.sort_unstable();
        keys
    }

    /// Whether it holds anything that someone has played or made, which a setting is not.
    pub fn has_things(&self) -> bool {
        let preference = preference_key("");
        self.store.keys().iter().any(|key| !is_private(key) && !key.starts_with(&preference))
    }

    pub fn write(&mut self, key: &str, text: &str) {
        self.store.set(key, Some(text));
    }

    /// Removes a key and hands back its text, so that the removal can be undone.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        let text = self.read(key);
        self.store.set(key, None);
        text
    }

    /// Writes without replacing anything: beside the key, if it has been taken meanwhile.
    pub fn put_back(&mut self, key: &str, text: &str) {
        let mut key = key.to_owned();
        while self.read(&key).is_some_and(|taken| taken != text) {
            key.push('x');
        }
        self.write(&key, text);
    }
}
