//! One effect that looks after all the cells of a sheet.
//!
//! With a memo for each cell, every tap wakes hundreds of them only to find that nothing changed. Here one effect asks
//! each cell's probe, which costs far less, and wakes only the cells that did change.

use leptos::prelude::*;

/// Brings its cell up to date, and says whether the cell is still on the page.
type Poll = Box<dyn Fn() -> bool + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Watcher(StoredValue<Vec<Poll>>);

impl Watcher {
    /// `sources` must read everything that the probes read.
    pub fn new(sources: impl Fn() + 'static) -> Self {
        let polls = StoredValue::<Vec<Poll>>::default();
        Effect::watch(sources, move |(), _, _| polls.write_value().retain(|poll| poll()), true);
        Self(polls)
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        probe: impl Fn() -> T + Send + Sync + 'static,
    ) -> RwSignal<T> {
        self.watch_boxed(Box::new(probe))
    }

    fn watch_boxed<T: PartialEq + Send + Sync + 'static>(self, probe: Box<dyn Fn() -> T + Send + Sync>) -> RwSignal<T> {
        let value = RwSignal::new(untrack(&probe));
        self.0.write_value().push(Box::new(move || {
            let Some(changed) = value.try_with_untracked(|old| Some(probe()).filter(|new| new != old)) else {
                return false;
            };
            changed.into_iter().for_each(|new| value.set(new));
            true
        }));
        value
    }
}
