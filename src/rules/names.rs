//! Matching names that people type, whatever their letter case and Unicode form.

use std::cmp::Reverse;

use super::unicode::{decomposed, lower_case, upper_case};

/// A list of names in which to look one up.
pub struct Names<'a>(Vec<(&'a str, String)>);

impl<'a> Names<'a> {
    pub fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(|name| (name, folded(name))).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(name, _)| *name)
    }

    /// The position of the closest match: of "Rat" and "rat", the one that agrees with `wanted` for longer.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let (wanted, key) = (wanted.trim(), folded(wanted));
        let agreement = |name: &str| name.chars().zip(wanted.chars()).take_while(|(one, other)| one == other).count();
        let matches = self.0.iter().enumerate().filter(|(_, (_, own_key))| *own_key == key);
        matches.min_by_key(|(_, (name, _))| Reverse(agreement(name))).map(|(position, _)| position)
    }
}

/// The same text for every way of writing a name. It is for comparing, and never for showing.
pub fn folded(name: &str) -> String {
    // Lowering first joins ß, ẞ and SS. The dot is dropped so that Turkish İ matches i.
    decomposed(&upper_case(&lower_case(&decomposed(name.trim())))).replace("I\u{307}", "I")
}
