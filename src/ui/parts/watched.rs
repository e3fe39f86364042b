//! A value that a `Watcher` keeps up to date.

use std::sync::Arc;

use leptos::prelude::*;

use super::blocks::live;

/// Hears a value at once, and again whenever it changes.
pub(super) type Sink<T> = Box<dyn FnMut(&T) + Send + Sync>;

/// Each follower lasts as long as the view that asked.
pub struct Watched<T>(Arc<dyn Fn(Sink<T>) + Send + Sync>);

impl<T: Send + Sync + 'static> Watched<T> {
    pub(super) fn new(add_sink: impl Fn(Sink<T>) + Send + Sync + 'static) -> Self {
        Self(Arc::new(add_sink))
    }

    /// One that never changes.
    pub fn fixed(value: T) -> Self {
        Self::new(move |mut sink| sink(&value))
    }

    pub fn follow(&self, sink: impl FnMut(&T) + Send + Sync + 'static) {
        (self.0)(Box::new(sink));
    }

    /// `convert` runs only when this value changes, so it is the place for whatever is slow, such as making a sentence.
    pub fn map<U: Send + Sync + 'static>(&self, convert: impl Fn(&T) -> U + Send + Sync + 'static) -> Watched<U> {
        self.map_boxed(Arc::new(convert))
    }

    fn map_boxed<U: Send + Sync + 'static>(&self, convert: Arc<dyn Fn(&T) -> U + Send + Sync>) -> Watched<U> {
        let source = self.clone();
        Watched::new(move |mut sink| {
            let convert = Arc::clone(&convert);
            source.follow(move |value| sink(&convert(value)));
        })
    }

    /// Draws afresh for each value. It is for what changes seldom, since making and removing elements is slow.
    pub fn draw(&self, draw: impl Fn(&T) -> AnyView + Send + Sync + 'static) -> AnyView
    where
        T: Clone,
    {
        self.draw_boxed(Arc::new(draw))
    }

    fn draw_boxed(&self, draw: Arc<dyn Fn(&T) -> AnyView + Send + Sync>) -> AnyView
    where
        T: Clone,
    {
        let latest = RwSignal::new(ViewFn::default());
        self.follow(move |value| {
            let (draw, value) = (Arc::clone(&draw), value.clone());
            latest.set((move || draw(&value)).into());
        });
        live(move || latest.get().run())
    }
}

impl<T: Send + Sync + 'static> Watched<Option<T>> {
    /// Keeps the last value through the times when there is none.
    pub fn latest(&self) -> Watched<T> {
        let source = self.clone();
        Watched::new(move |mut sink| source.follow(move |value| value.iter().for_each(&mut sink)))
    }
}

impl Watched<usize> {
    /// Draws each item when the count first passes its position, and keeps it. An item hides itself.
    pub fn keep_drawn(&self, draw: impl Fn(usize) -> AnyView + Send + Sync + 'static) -> AnyView {
        self.keep_drawn_from(0, Arc::new(draw))
    }

    fn keep_drawn_from(&self, position: usize, draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
        let (count, is_needed) = (self.clone(), RwSignal::new(false));
        self.follow(move |count| {
            if position < *count && !is_needed.get_untracked() {
                is_needed.set(true);
            }
        });
        live(move || match is_needed.get() {
            true => vec![draw(position), count.keep_drawn_from(position + 1, Arc::clone(&draw))].into_any(),
            false => ().into_any(),
        })
    }
}

impl Watched<bool> {
    pub fn either(&self, yes: &str, no: &str) -> Watched<String> {
        let texts = [no.to_owned(), yes.to_owned()];
        self.map(move |holds| texts[usize::from(*holds)].clone())
    }
}

impl<T> Clone for Watched<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
