//! The shelf of stored things as the page sees it.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::route::Route;
use crate::browser::storage::LocalStore;
use crate::browser::{clock, page, persistence, random};
use crate::play::{Notes, Session, Shelf, Store, StoreError, preference_key};

#[derive(Clone, Copy)]
pub struct Keeper {
    shelf: StoredValue<Shelf>,
    /// Fires when this tab writes.
    written: Trigger,
    /// Fires when another tab may have written.
    pub outdated: Trigger,
    pub trouble: Memo<Option<StoreError>>,
}

impl Keeper {
    pub fn provide() {
        let (shelf, written) = (StoredValue::new(Shelf::new(Box::new(LocalStore))), Trigger::new());
        let trouble = Memo::new(move |_| {
            written.track();
            shelf.read_value().trouble()
        });
        let keeper = Self { shelf, written, outdated: Trigger::new(), trouble };
        for event in ["storage", "pageshow", "visibilitychange"] {
            page::on_window(event, move |_| {
                keeper.change(Shelf::retry);
                keeper.outdated.notify();
            });
        }
        page::on_window("beforeunload", move |event| {
            if shelf.read_value().trouble().is_some() {
                event.prevent_default();
            }
        });
        provide_context(keeper);
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn peek<T>(self, read: impl FnOnce(&Shelf) -> T) -> T {
        read(&self.shelf.read_value())
    }

    /// Reads, and subscribes to every later change from any tab.
    pub fn watch<T>(self, read: impl FnOnce(&Shelf) -> T) -> T {
        self.written.track();
        self.peek(read)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Shelf) -> T) -> T {
        let result = change(&mut self.shelf.write_value());
        self.written.notify();
        result
    }

    /// Stores a session as a game of its own, with a new id and dates.
    pub fn add_game(self, mut session: Session) -> Route {
        for note in [Notes::ID, Notes::CREATED, Notes::UPDATED] {
            session.notes_mut().remove(note);
        }
        persistence::ask_once();
        Route::Game(self.change(|shelf| shelf.add_game(session, &clock::now(), random::token)))
    }

    pub fn preference<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.peek(|shelf| shelf.read(&preference_key(name)))?).ok()
    }

    /// Remembers a convenience. Losing one is not worth a warning, so a refusal by the store is ignored.
    pub fn prefer<T: Serialize>(self, name: &str, value: &T) {
        if let Ok(text) = serde_json::to_string(value) {
            LocalStore.set(&preference_key(name), &text).ok();
        }
    }
}
