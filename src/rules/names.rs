//! Matching names that people type, whatever their letter case, spacing and Unicode form.

use std::cmp::Reverse;

use super::unicode::{decomposed, lower_case, upper_case};

/// In code points.
pub const LONGEST_NAME: usize = 40;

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
    let words: Vec<_> = name.split_whitespace().collect();
    // Lowering first joins ß, ẞ and SS. The dot is dropped so that Turkish İ matches i.
    decomposed(&upper_case(&lower_case(&decomposed(&words.join(" "))))).replace("I\u{307}", "I")
}

/// The names of one game's players, with a number after each that another has too: "Kim" and "Kim 2".
///
/// The first to have a name keeps it, but a place that `gives_way` comes after all that do not. Blanks stay blank.
pub fn told_apart(mut names: Vec<String>, gives_way: &dyn Fn(usize) -> bool) -> Vec<String> {
    let mut keys: Vec<_> = names.iter().map(|name| folded(name)).collect();
    let rank = |place| (gives_way(place), place);
    for (place, name) in names.iter_mut().enumerate().filter(|(_, name)| !name.trim().is_empty()) {
        if (0..keys.len()).any(|other| rank(other) < rank(place) && keys[other] == keys[place]) {
            let is_free = |numbered: &String| !keys.contains(&folded(numbered));
            *name = (2..=keys.len() + 1).map(|number| numbered(name, number)).find(is_free).unwrap_or_default();
            keys[place] = folded(name);
        }
    }
    names
}

/// The longest names lose their end to make room.
fn numbered(name: &str, number: usize) -> String {
    let ending = format!(" {number}");
    name.trim().chars().take(LONGEST_NAME - ending.len()).chain(ending.chars()).collect()
}
