//! One step of work on a library and its books. It only lists its edits, which the store then commits all together.

use std::collections::BTreeMap;

use crate::saves::{Library, StoredKind};

/// Before the key of something that has changed since the server last had it. It holds the text from then, or is empty
/// if there was none or that is not known. For something removed, any other text will do. The store makes this entry with each write.
pub const UNSENT: &str = "sync:unsent:";
/// Before a random name, for a text that the store could not write over another tab's.
pub(super) const CLASH: &str = "sync:clash:";
pub(super) const STATE: &str = "sync:state";

/// Each key of the library or the books, with its new text or none.
pub type Edits = Vec<(String, Option<String>)>;

pub struct Desk<'a> {
    pub(super) library: &'a Library,
    books: BTreeMap<String, String>,
    edits: BTreeMap<String, Option<String>>,
    kinds: Option<&'a [&'static StoredKind]>,
    lacks_kinds: bool,
    /// For telling the player.
    pub partings: Vec<Parting>,
}

/// A game was played on in two places, and is now two games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    pub first_id: String,
    pub second_id: String,
    /// The moves that were made here are those of the second.
    pub is_ours_second: bool,
}

impl<'a> Desk<'a> {
    /// Few steps need the `kinds`, for which the page has to fetch every game's code.
    pub fn new(library: &'a Library, books: Vec<(String, String)>, kinds: Option<&'a [&'static StoredKind]>) -> Self {
        let (books, edits) = (books.into_iter().collect(), BTreeMap::new());
        Self { library, books, edits, kinds, lacks_kinds: false, partings: Vec::new() }
    }

    /// `None` if the step has to be done again, with the kinds.
    pub fn into_edits(self) -> Option<Edits> {
        (!self.lacks_kinds).then(|| self.edits.into_iter().collect())
    }

    pub(super) fn kinds(&mut self) -> &'a [&'static StoredKind] {
        self.lacks_kinds |= self.kinds.is_none();
        self.kinds.unwrap_or_default()
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        match self.edits.get(key) {
            Some(edited) => edited.clone(),
            None => self.books.get(key).cloned().or_else(|| self.library.read(key)),
        }
    }

    /// What follows the prefix in each key of the books that has it.
    pub(super) fn entries(&self, prefix: &str) -> Vec<String> {
        let unedited = self.books.keys().filter(|key| !self.edits.contains_key(*key));
        let edited = self.edits.iter().filter_map(|(key, text)| text.as_ref().map(|_| key));
        unedited.chain(edited).filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub(super) fn set(&mut self, key: &str, text: Option<String>) {
        if self.read(key) != text {
            self.edits.insert(key.to_owned(), text);
        }
    }

    /// Makes a change that the server has yet to get.
    pub(super) fn write(&mut self, key: &str, text: String) {
        if self.base_of(key).is_none() {
            self.set_base(key, Some(self.read(key).unwrap_or_default()));
        }
        self.set(key, Some(text));
    }

    /// `None` if the server has what is here.
    pub(super) fn base_of(&self, key: &str) -> Option<String> {
        self.read(&format!("{UNSENT}{key}"))
    }

    pub(super) fn set_base(&mut self, key: &str, base: Option<String>) {
        self.set(&format!("{UNSENT}{key}"), base);
    }

    /// Notes what the server has under a key, so that anything else here is sent.
    pub(super) fn server_has(&mut self, key: &str, text: Option<String>) {
        let differs = self.read(key) != text;
        self.set_base(key, differs.then(|| text.unwrap_or_default()));
    }
}
