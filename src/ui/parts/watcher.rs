//! One effect that looks after all the cells of a sheet.
//!
//! With a memo for each cell, every tap wakes hundreds of them only to find that nothing changed. Here one effect asks
//! each cell's probe, which costs far less, and wakes only the cells that did change.

use leptos::prelude::*;

type Probe<S, T> = Box<dyn Fn(&S) -> T + Send + Sync>;
/// Brings its cell up to date, and says whether the cell is still on the page.
type Poll<S> = Box<dyn FnMut(&S) -> bool + Send + Sync>;

/// Watches an `S`, which holds everything that the cells show.
pub struct Watcher<S: Send + Sync + 'static> {
    shown: Memo<S>,
    polls: StoredValue<Vec<Poll<S>>>,
}

impl<S: Send + Sync + 'static> Watcher<S> {
    pub fn new(shown: impl Fn() -> S + Send + Sync + 'static) -> Self {
        let shown = Memo::new_with_compare(move |_| shown(), |_, _| true);
        let polls = StoredValue::<Vec<Poll<S>>>::default();
        Effect::new(move || shown.with(|shown| polls.write_value().retain_mut(|poll| poll(shown))));
        Self { shown, polls }
    }

    pub fn watch<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        probe: impl Fn(&S) -> T + Send + Sync + 'static,
    ) -> RwSignal<T> {
        self.watch_boxed(Box::new(probe))
    }

    fn watch_boxed<T: Clone + PartialEq + Send + Sync + 'static>(self, probe: Probe<S, T>) -> RwSignal<T> {
        let mut last = probe(&self.shown.read_untracked());
        let signal = RwSignal::new(last.clone());
        self.polls.write_value().push(Box::new(move |shown| {
            if signal.is_disposed() {
                return false;
            }
            let value = probe(shown);
            if value != last {
                signal.set(value.clone());
                last = value;
            }
            true
        }));
        signal
    }
}

impl<S: Send + Sync + 'static> Clone for Watcher<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Send + Sync + 'static> Copy for Watcher<S> {}
