//! One effect that looks after a whole region of the page.
//!
//! A turn to another seat changes a hundred attributes, and an effect for each costs more than the changes do. Here one
//! effect takes a snapshot, asks every probe about it, and passes on only the answers that are new.

use std::sync::{Arc, Weak};

use leptos::prelude::*;

use super::watched::{Sink, Watched};

type Probe<S, T> = Arc<dyn Fn(&S) -> T + Send + Sync>;

/// Watches an `S`, which holds everything that a region shows.
pub struct Watcher<S: 'static>(StoredValue<Watch<S>>);

struct Watch<S> {
    shown: S,
    /// Each with a token that lasts as long as the view that it serves.
    polls: Vec<(Sink<S>, Weak<()>)>,
}

impl<S: Send + Sync> Watcher<S> {
    pub fn new(snapshot: impl Fn() -> S + Send + Sync + 'static) -> Self {
        Self::of_boxed(Box::new(snapshot))
    }

    fn of_boxed(snapshot: Box<dyn Fn() -> S + Send + Sync>) -> Self {
        let watch = StoredValue::new(Watch { shown: untrack(&snapshot), polls: Vec::new() });
        run_on_change(Box::new(move || {
            let shown = snapshot();
            let mut watch = watch.write_value();
            watch.polls.retain(|(_, token)| token.strong_count() > 0);
            watch.polls.iter_mut().for_each(|(poll, _)| poll(&shown));
            watch.shown = shown;
        }));
        Self(watch)
    }

    /// The probe runs on every change, and may be handed a snapshot that its view is about to leave or has yet to see.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        probe: impl Fn(&S) -> T + Send + Sync + 'static,
    ) -> Watched<T> {
        self.watch_boxed(Arc::new(probe))
    }

    fn watch_boxed<T: PartialEq + Send + Sync + 'static>(self, probe: Probe<S, T>) -> Watched<T> {
        Watched::new(move |mut sink| {
            let (probe, mut last) = (Arc::clone(&probe), None);
            self.poll(Box::new(move |shown| {
                let value = probe(shown);
                if last.as_ref() != Some(&value) {
                    sink(last.insert(value));
                }
            }));
        })
    }

    fn poll(self, mut poll: Sink<S>) {
        let mut watch = self.0.write_value();
        poll(&watch.shown);
        watch.polls.push((poll, token_of_this_view()));
    }
}

// These two are apart from `Watcher` so that they are compiled once, and not for each kind of snapshot.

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
