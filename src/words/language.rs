//! The languages in `locales/`, and which one is being spoken.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language {
    /// The name of its folder, such as `de`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// `de-AT` and `de_DE.UTF-8` are German.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|known| known.tag.eq_ignore_ascii_case(language))
    }

    /// Each thread has its own, which starts as English.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    pub fn speak(self) {
        SPOKEN.set(self);
    }

    /// Speaks it for as long as the work takes.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(self);
        let result = work();
        before.speak();
        result
    }
}
