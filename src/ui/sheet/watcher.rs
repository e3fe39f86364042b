//! One effect that looks after a whole region of the page.
//!
//! A turn to another seat changes a hundred attributes, and an effect for each costs more than the changes do. Here one
//! effect takes a snapshot, asks every probe about it, and passes on only the answers that are new.

use std::sync::{Arc, Weak};

use leptos::prelude::*;

use super::watched::{Sink, Watched};

/// Watches an `S`, which holds everything that a region shows.
pub struct Watcher<S: 'static>(StoredValue<Followed<S>>);

/// A value, and those who hear of each new one.
struct Followed<T> {
    value: T,
    /// Each with a token that lasts as long as the view that it serves.
    sinks: Vec<(Sink<T>, Weak<()>)>,
}

impl<S: Send + Sync> Watcher<S> {
    pub fn new(snapshot: impl Fn() -> S + Send + Sync + 'static) -> Self {
        Self::of_boxed(Box::new(snapshot))
    }

    fn of_boxed(snapshot: Box<dyn Fn() -> S + Send + Sync>) -> Self {
        let shown = Followed::stored(untrack(&snapshot));
        run_on_change(Box::new(move || {
            let value = snapshot();
            shown.write_value().set(value);
        }));
        Self(shown)
    }

    /// The probe runs on every change, and may be handed a snapshot that its view is about to leave or has yet to see.
    pub fn watch<T>(self, probe: impl Fn(&S) -> T + Send + Sync + 'static) -> Watched<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        self.watch_boxed(Box::new(probe))
    }

    fn watch_boxed<T>(self, probe: Box<dyn Fn(&S) -> T + Send + Sync>) -> Watched<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let mut last = probe(&self.0.read_value().value);
        let answer = Followed::stored(last.clone());
        self.0.write_value().add(Box::new(move |shown| {
            let value = probe(shown);
            if value != last {
                last.clone_from(&value);
                answer.write_value().set(value);
            }
        }));
        Watched::new(move |mut sink| {
            let mut answer = answer.write_value();
            sink(&answer.value);
            answer.add(sink);
        })
    }
}

impl<T: Send + Sync + 'static> Followed<T> {
    fn stored(value: T) -> StoredValue<Self> {
        StoredValue::new(Self { value, sinks: Vec::new() })
    }

    fn add(&mut self, sink: Sink<T>) {
        self.sinks.push((sink, token_of_this_view()));
    }

    fn set(&mut self, value: T) {
        self.sinks.retain(|(_, token)| token.strong_count() > 0);
        self.sinks.iter_mut().for_each(|(sink, _)| sink(&value));
        self.value = value;
    }
}

// These two are not generic, so that they are compiled once and not for each kind of value.

fn run_on_change(run: Box<dyn Fn()>) {
    Effect::new(run);
}

fn token_of_this_view() -> Weak<()> {
    let token = Arc::new(());
    let weak = Arc::downgrade(&token);
    on_cleanup(move || drop(token));
    weak
}

impl<S> Clone for Watcher<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Watcher<S> {}
