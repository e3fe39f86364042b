//! A number for each name in some finished games.

use std::collections::BTreeMap;

use super::history::Finished;
use crate::rules::folded;

/// Spellings of one name share a number. Each is folded only once, since folding asks the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(BTreeMap<String, usize>);

impl Roster {
    /// People are numbered from 0 as they first sat down, and bots after them. `finished` has the latest first.
    pub fn of(finished: &[Finished]) -> Self {
        let seats = || finished.iter().rev().flat_map(Finished::seats);
        let (mut by_spelling, mut by_key) = (BTreeMap::new(), BTreeMap::new());
        for (name, ..) in seats().filter(|(.., is_bot)| !is_bot).chain(seats()) {
            if !by_spelling.contains_key(name) {
                let next = by_key.len();
                by_spelling.insert(name.to_owned(), *by_key.entry(folded(name)).or_insert(next));
            }
        }
        Self(by_spelling)
    }

    /// `None` for a spelling that none of the games has.
    pub fn number_of(&self, name: &str) -> Option<usize> {
        self.0.get(name).copied()
    }
}
