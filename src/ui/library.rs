//! The library of stored things, as the page sees it.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::route::Route;
use crate::browser::storage::LocalStore;
use crate::browser::{clock, page, persistence, random};
use crate::play::{GameInfo, Session, to_json};
use crate::saves::{Library, Store, StoreError, preference_key};

#[derive(Clone, Copy)]
pub struct LibraryHandle {
    library: StoredValue<Library>,
    /// Fires when this tab writes.
    written: Trigger,
    /// Fires when another tab may have written.
    pub outdated: Trigger,
    pub trouble: Memo<Option<StoreError>>,
}

impl LibraryHandle {
    pub fn provide(games: &'static [&'static GameInfo]) {
        let (library, written) = (StoredValue::new(Library::new(Box::new(LocalStore), games)), Trigger::new());
        let trouble = Memo::new(move |_| {
            written.track();
            library.read_value().trouble()
        });
        let handle = Self { library, written, outdated: Trigger::new(), trouble };
        for event in ["storage", "pageshow", "visibilitychange"] {
            page::on_window(event, move |_| {
                handle.change(Library::retry);
                handle.outdated.notify();
            });
        }
        page::on_window("beforeunload", move |event| {
            if library.read_value().trouble().is_some() {
                event.prevent_default();
            }
        });
        provide_context(handle);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn peek<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.library.read_value())
    }

    /// Reads, and subscribes to every later change from any tab.
    pub fn watch<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        self.written.track();
        self.peek(read)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Library) -> T) -> T {
        let result = change(&mut self.library.write_value());
        self.written.notify();
        result
    }

    /// Stores a session beside the others, with a new id and dates.
    pub fn add_game(self, session: Session) -> Route {
        persistence::ask_once();
        Route::Game(self.change(|library| library.add_game(session.into_copy(), &clock::now(), random::token)))
    }

    pub fn preference<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.peek(|library| library.read(&preference_key(name)))?).ok()
    }

    /// Remembers a convenience. Losing one is not worth a warning, so a refusal by the store is ignored.
    pub fn prefer<T: Serialize>(self, name: &str, value: &T) {
        LocalStore.set(&preference_key(name), &to_json(value)).ok();
    }
}
