//! Matching names that people type, whatever their letter case and Unicode form.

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

    /// The position of the closest match. A stored list may hold both "Élan" and "élan", and each finds its own.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let wanted = wanted.trim();
        self.0.iter().position(|(name, _)| is_repeat(name, wanted)).or_else(|| {
            let wanted = folded(wanted);
            self.0.iter().position(|(_, name)| *name == wanted)
        })
    }
}

/// Whether a file may not hold both names. Only the case of A to Z counts, since stored files hold all other pairs.
pub fn is_repeat(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

/// The same text for every way of writing a name. It is for comparing, and never for showing.
pub fn folded(name: &str) -> String {
    // Lowering first joins ß, ẞ and SS. The dot is dropped so that Turkish İ matches i.
    decomposed(&upper_case(&lower_case(&decomposed(name.trim())))).replace("I\u{307}", "I")
}
