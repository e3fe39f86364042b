//! Sparing a scene the work that the last one did.

use std::cell::RefCell;

/// The last answer of a pure function, with what it was asked.
pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    pub fn answer(&self, asked: K, work: impl FnOnce(&K) -> V) -> V {
        let known = self.0.take().filter(|(last, _)| *last == asked);
        let answer = known.map_or_else(|| work(&asked), |(_, answer)| answer);
        self.0.replace(Some((asked, answer.clone())));
        answer
    }
}
