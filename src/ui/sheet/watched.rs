//! A value that a `Watcher` keeps up to date.

use std::sync::Arc;

pub(super) type Sink<T> = Box<dyn FnMut(&T) + Send + Sync>;

pub struct Watched<T>(Arc<dyn Fn(Sink<T>) + Send + Sync>);

impl<T: Send + Sync + 'static> Watched<T> {
    pub(super) fn new(add_sink: impl Fn(Sink<T>) + Send + Sync + 'static) -> Self {
        Self(Arc::new(add_sink))
    }

    /// One that never changes.
    pub fn fixed(value: T) -> Self {
        Self::new(move |mut sink| sink(&value))
    }

    /// The sink hears the value now and at each change, for as long as the calling view lasts. It runs while its
    /// watcher is locked, so it must not watch or follow anything itself.
    pub fn follow(&self, sink: impl FnMut(&T) + Send + Sync + 'static) {
        (self.0)(Box::new(sink));
    }

    /// `convert` runs only when this value changes, so it is the place for whatever is slow, such as making a sentence.
    /// Its result is passed on even if it equals the last.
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
}

impl<T: Send + Sync + 'static> Watched<Option<T>> {
    /// Says nothing while there is no value, so what was drawn from the last one stays.
    pub fn when_some(&self) -> Watched<T> {
        let source = self.clone();
        Watched::new(move |mut sink| source.follow(move |value| value.iter().for_each(&mut sink)))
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
