//! A date's draws, from the same generator as the app's dice.

use crate::play::dice;

pub struct Lots {
    seed: String,
    drawn: usize,
}

impl Lots {
    pub fn of(date: &str) -> Self {
        Self { seed: format!("quest-{date}"), drawn: 0 }
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.drawn += 1;
        dice::pick(&self.seed, self.drawn, limit)
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// They keep their order.
    pub fn some_of<T: Copy>(&mut self, options: &[T], count: usize) -> Vec<T> {
        let mut kept = options.to_vec();
        while kept.len() > count {
            kept.remove(self.below(kept.len()));
        }
        kept
    }
}
