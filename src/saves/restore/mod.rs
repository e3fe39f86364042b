//! Making a backup of the library, and merging one into it without losing anything that is there.

mod games;
mod preferences;

pub use games::compare_progress;

use super::backup::{self, Item};
use super::library::{Library, StoreError, id_of_key, is_safe_id, preference_key};
use super::read_error::{ReadError, ScanFault};
use super::save::read_header;
use super::scan_files::{ScanFile, Scans};
use super::sides::Sides;
use crate::msg;
use crate::play::Rulebook;
use crate::rules::ScanId;
use crate::words::{Message, quoted};

const GAME: &str = "game";
const PREFERENCE: &str = "preference";
const PICTURE: &str = "picture";

/// A kind of thing that is stored beside the saves.
pub struct StoredKind {
    /// Its `kind` in a backup.
    pub kind: &'static str,
    pub key: Key,
    /// Where the unfinished changes to the one with this id are kept.
    pub draft_key: Option<fn(&str) -> String>,
    /// What a report calls it.
    pub name: fn(&Item) -> Message,
    /// The id is the item's, made safe.
    pub restore: fn(&mut Library, &str, &Item) -> Result<Outcome, ReadError>,
    /// Makes one text of two that were changed apart. With `None`, both are kept.
    pub merge: fn(&Sides<&str>) -> Option<String>,
}

pub enum Key {
    /// There is only ever one.
    Exactly(&'static str),
    /// This and an id.
    Prefix(&'static str),
}

impl Key {
    /// The id in a key of this kind, which is empty for the only one.
    pub fn id_in<'a>(&self, key: &'a str) -> Option<&'a str> {
        match *self {
            Self::Exactly(only) => (key == only).then_some(""),
            Self::Prefix(prefix) => key.strip_prefix(prefix),
        }
    }
}

/// What the games know of the things in a library.
#[derive(Default)]
pub struct Contents {
    pub rulebooks: Vec<&'static Rulebook>,
    pub kinds: Vec<&'static StoredKind>,
}

/// What became of one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Added,
    /// Something else has its id, so both are kept.
    AddedBeside,
    /// The stored game was an earlier state of this one.
    Updated,
    /// The stored game keeps its moves, and takes this newer name.
    Renamed(String),
    /// The two were merged by their game, which says how. A warning is something that the user has to act on.
    Merged {
        has_gained: bool,
        detail: Message,
        warning: Option<Message>,
    },
    AlreadyHere,
    LaterHere,
    /// The stored game has this other name, which it keeps.
    NamedOtherwiseHere(String),
    /// There is room for only one, and the stored one stays.
    DiffersHere,
    /// The stored one cannot be read, and so is never overwritten.
    UnreadableHere,
    Damaged(ReadError),
    NotStored(StoreError),
}

impl Outcome {
    /// Whether anything was written.
    pub fn has_gained(&self) -> bool {
        use Outcome::{Added, AddedBeside, Merged, Renamed, Updated};
        matches!(self, Added | AddedBeside | Updated | Renamed(_) | Merged { has_gained: true, .. })
    }

    /// For something new, given what [`Library::namesakes`] found.
    pub fn added(namesakes: &[(String, String)]) -> Self {
        if namesakes.is_empty() { Self::Added } else { Self::AddedBeside }
    }
}

impl Contents {
    /// What a report calls an item.
    pub fn name_of(&self, item: &Item) -> Message {
        let games: Vec<_> = self.rulebooks.iter().map(|rulebook| rulebook.game).collect();
        match (self.kind_of(item), item.is(GAME).then(|| read_header(&item.text, &games))) {
            (Some(kind), _) => (kind.name)(item),
            (_, Some(Ok(header))) => {
                msg!("item-game", title = quoted(&header.title()), players = header.names().join(", "))
            }
            (_, Some(Err(_))) => msg!("item-unreadable-game", id = quoted(&item.id)),
            _ if item.is(PREFERENCE) => msg!("item-preference", id = &item.id),
            _ if item.is(PICTURE) => msg!("item-picture"),
            _ => msg!("item-unknown"),
        }
    }

    fn kind_of(&self, item: &Item) -> Option<&'static StoredKind> {
        self.kinds.iter().copied().find(|kind| item.is(kind.kind))
    }
}

impl Item {
    /// `None` unless it is a picture, which is kept apart from the library.
    pub fn as_scan(&self) -> Option<Result<ScanFile, ReadError>> {
        let read = || ScanFile::of_address(&self.text)?.known_as(&ScanId::read(&self.id).ok_or(ScanFault::Damaged)?);
        self.is(PICTURE).then(|| read().map_err(ReadError::Scan))
    }

    fn is(&self, kind: &str) -> bool {
        self.kind.trim().eq_ignore_ascii_case(kind)
    }
}

impl Library {
    pub fn backup(&self, contents: &Contents, scans: Scans, now: &str) -> Result<String, ReadError> {
        let picture =
            |(id, text): (ScanId, _)| Item { kind: PICTURE.into(), id: id.as_str().into(), text, draft: None };
        let keys = self.keys();
        // The pictures come last, so that a file which is cut short has lost no game for their sake.
        let items = keys.iter().filter_map(|key| self.item_at(key, contents));
        backup::write(items.chain(scans.into_iter().map(picture)), now)
    }

    fn item_at(&self, key: &str, contents: &Contents) -> Option<Item> {
        let of_a_game = contents.kinds.iter().find_map(|kind| {
            let id = kind.key.id_in(key)?;
            Some((kind.kind, id, kind.draft_key.and_then(|draft_key| self.read(&draft_key(id)))))
        });
        let (kind, id, draft) = of_a_game
            .or_else(|| Some((GAME, id_of_key(key)?, None)))
            .or_else(|| Some((PREFERENCE, key.strip_prefix(&preference_key(""))?, None)))?;
        Some(Item { kind: kind.to_owned(), id: id.to_owned(), text: self.read(key)?, draft })
    }

    pub fn restore(&mut self, item: &Item, contents: &Contents) -> Outcome {
        let id = if is_safe_id(&item.id) { &item.id } else { "restored" };
        let outcome = match contents.kind_of(item) {
            Some(kind) => (kind.restore)(self, id, item),
            None if item.is(GAME) => self.restore_game(id, &item.text, &contents.rulebooks),
            None if item.is(PREFERENCE) => self.restore_preference(id, &item.text),
            None => Err(ReadError::UnknownItem(item.kind.clone())),
        };
        outcome.unwrap_or_else(Outcome::Damaged)
    }

    /// Restores a JSON value of which there is only ever one. A stored one stays, unless it is blank.
    pub fn restore_single(&mut self, key: &str, text: &str, is_blank: fn(&str) -> bool) -> Result<Outcome, ReadError> {
        serde_json::from_str::<serde::de::IgnoredAny>(text).map_err(|_| ReadError::DamagedItem)?;
        Ok(match self.read(key) {
            Some(stored) if stored == text => Outcome::AlreadyHere,
            Some(stored) if !is_blank(&stored) => Outcome::DiffersHere,
            _ => self.store_with(key, text, Outcome::Added),
        })
    }

    /// The ids and texts stored under this id and beside it, and the next id that is free.
    pub fn namesakes(&self, id: &str, key: fn(&str) -> String) -> (Vec<(String, String)>, String) {
        let (mut taken, mut id) = (Vec::new(), id.to_owned());
        while let Some(text) = self.read(&key(&id)) {
            taken.push((id.clone(), text));
            id.push('x');
        }
        (taken, id)
    }

    /// Writes, and gives what has thus become of the item.
    pub fn store_with(&mut self, key: &str, text: &str, outcome: Outcome) -> Outcome {
        self.write(key, text);
        outcome
    }
}
