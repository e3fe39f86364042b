//! The library of stored things, as the page sees it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::route::Route;
use crate::browser::storage::{self, BrowserStore};
use crate::browser::{clock, page, persistence, random};
use crate::play::{GameInfo, Session, to_json};
use crate::saves::{Library, Store, StoreError, game_key, note_key, preference_key};

#[derive(Clone, Copy)]
pub struct LibraryHandle {
    library: StoredValue<Library>,
    /// Fires when anything has been written.
    written: Trigger,
    /// Fires when another tab or device has written.
    pub outdated: Trigger,
    pub trouble: Memo<Option<StoreError>>,
}

impl LibraryHandle {
    pub fn provide(games: &'static [&'static GameInfo]) {
        let (library, committed) = (StoredValue::new(Library::new(Box::new(BrowserStore), games)), Trigger::new());
        let trouble = Memo::new(move |_| {
            committed.track();
            storage::trouble()
        });
        let handle = Self { library, written: Trigger::new(), outdated: Trigger::new(), trouble };
        page::on_window(storage::COMMITTED, move |_| committed.notify());
        page::on_window(storage::OUTDATED, move |_| {
            handle.written.notify();
            handle.outdated.notify();
        });
        page::on_window("beforeunload", move |event| {
            if storage::trouble().is_some() && !storage::unconfirmed_keys().is_empty() {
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

    /// Reads, and subscribes to every later change from anywhere.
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

    /// Removes a game once what has been stored in its place is on the disk.
    pub fn remove_replaced_game(self, id: String) {
        spawn_local(async move {
            if storage::settled().await.is_ok() {
                self.change(|library| library.remove(&game_key(&id)));
            }
        });
    }

    pub fn preference<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.peek(|library| library.read(&preference_key(name)))?).ok()
    }

    /// Nothing that watches the library is told, so it may be called while a page is drawn.
    pub fn prefer<T: Serialize>(self, name: &str, value: &T) {
        BrowserStore.set(&preference_key(name), Some(&to_json(value)));
    }

    pub fn noted(self, name: &str) -> Option<String> {
        self.peek(|library| library.read(&note_key(name)))
    }

    /// Remembers something about this device, or with no text forgets it.
    pub fn note(self, name: &str, text: Option<&str>) {
        BrowserStore.set(&note_key(name), text);
    }
}

/// It starts with the time, so that things are listed in the order of their making.
pub fn timed_id() -> String {
    let time: String = clock::now().chars().filter(char::is_ascii_digit).collect();
    format!("{time}-{:.4}", random::token())
}
