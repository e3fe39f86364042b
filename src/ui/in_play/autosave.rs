//! Keeping the game in view and its stored copy in step, with other tabs writing too.

use leptos::prelude::*;

use crate::play::{Rulebook, Session};
use crate::saves::{compact, game_key, read_save};
use crate::ui::library::LibraryHandle;

#[derive(Clone)]
pub enum StoredAs {
    /// One of the saved games, by its id.
    SavedGame(String),
    /// Under a key of its own, which no list shows.
    Unlisted(&'static str),
}

impl StoredAs {
    pub fn key(&self) -> String {
        match self {
            Self::SavedGame(id) => game_key(id),
            Self::Unlisted(key) => (*key).to_owned(),
        }
    }
}

/// Why the stored copy is no longer this tab's to write.
#[derive(Clone, Copy, PartialEq)]
pub enum Detached {
    Deleted,
    Unreadable,
}

#[derive(Clone, Copy)]
pub struct Autosave {
    pub library: LibraryHandle,
    pub detached: RwSignal<Option<Detached>>,
    pub key: StoredValue<String>,
    /// Set whenever another tab's or device's game is taken over.
    pub is_played_elsewhere: StoredValue<bool>,
    last_seen: StoredValue<String>,
    /// `last_seen` was written here, and not read.
    has_written: StoredValue<bool>,
}

impl Autosave {
    /// `stored` is the text from which the game was read.
    pub fn new(place: &StoredAs, stored: String) -> Self {
        Self {
            library: LibraryHandle::get(),
            detached: RwSignal::default(),
            key: StoredValue::new(place.key()),
            is_played_elsewhere: StoredValue::new(false),
            last_seen: StoredValue::new(stored),
            has_written: StoredValue::new(false),
        }
    }

    /// Call [`Self::newer_copy`] first, which sees that the stored text is the one last read or written.
    pub fn store(self, session: &Session) {
        if self.detached.read_untracked().is_none() {
            let text = compact(session);
            self.library.change(|library| library.write(&self.key.read_value(), &text));
            self.last_seen.set_value(text);
            self.has_written.set_value(true);
        }
    }

    /// The stored game, if another tab has written it since this one last looked.
    pub fn newer_copy(self, rulebook: &'static Rulebook) -> Option<Session> {
        let key = self.key.read_value();
        if self.has_written.get_value() && self.library.peek(|library| library.is_as_written(&key)) {
            return None;
        }
        self.has_written.set_value(false);
        let newer = match self.library.peek(|library| library.read(&key)) {
            None => Err(Detached::Deleted),
            Some(text) if text == *self.last_seen.read_value() => Ok(None),
            Some(text) => read_save(&text, &[rulebook]).map_err(|_| Detached::Unreadable).map(|session| {
                self.last_seen.set_value(text);
                self.is_played_elsewhere.set_value(true);
                Some(session)
            }),
        };
        let detached = newer.as_ref().err().copied();
        self.detached.maybe_update(|shown| std::mem::replace(shown, detached) != detached);
        newer.ok().flatten()
    }
}
