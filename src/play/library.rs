//! The games on the shelf: one key each, holding the save with its summary.

use std::cmp::Reverse;

use super::document::ReadError;
use super::header::{Header, Notes, Summary};
use super::save::{self, SAVE_FILE};
use super::session::Session;
use super::shelf::Shelf;
use crate::sorting::sorted_by_key;

const GAME_PREFIX: &str = "pipsheet:game:";
const LONGEST_ID: usize = 64;

pub fn game_key(id: &str) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub fn id_of_key(key: &str) -> Option<&str> {
    key.strip_prefix(GAME_PREFIX)
}

/// A stored game as the home page lists it.
#[derive(Clone)]
pub struct Listed {
    pub id: String,
    pub header: Result<Header, ReadError>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Imported {
    Added(String),
    AlreadyHere(String),
}

impl Listed {
    pub fn summary(&self) -> Option<Summary> {
        self.header.as_ref().ok()?.notes.get(Notes::SUMMARY)
    }

    pub fn updated(&self) -> Option<String> {
        self.header.as_ref().ok()?.notes.text(Notes::UPDATED)
    }
}

impl Shelf {
    /// Every stored game, the latest first. Nothing is replayed.
    pub fn games(&self) -> Vec<Listed> {
        let list = |key: &String| {
            let id = id_of_key(key)?.to_owned();
            Some(Listed { id, header: save::read_header(&self.read(key)?).map(|(header, _)| header) })
        };
        sorted_by_key(self.keys().iter().filter_map(list).collect(), |game| Reverse(game.updated()))
    }

    /// Replays the game stored under this id, if there is one.
    pub fn open_game(&self, id: &str) -> Option<Result<Session, ReadError>> {
        self.read(&game_key(id)).map(|text| Session::read_text(&text))
    }

    /// Stores a game beside the others, under an id that is not in use. `random` also seeds a game that has no seed.
    pub fn add_game(&mut self, mut session: Session, now: &str, mut random: impl FnMut() -> String) -> String {
        let is_free = |id: &String| is_safe_id(id) && self.read(&game_key(id)).is_none();
        let mut ids = session.header.notes.text(Notes::ID).into_iter().chain(std::iter::repeat_with(&mut random));
        let id = ids.find(is_free).unwrap_or_default();

        let notes = session.notes_mut();
        notes.set(Notes::ID, &id);
        if notes.text(Notes::SEED).is_none() {
            notes.set(Notes::SEED, &random());
        }
        for date in [Notes::CREATED, Notes::UPDATED] {
            if !notes.has(date) {
                notes.set(date, now);
            }
        }
        self.write(&game_key(&id), &session.compact());
        id
    }

    /// Adds the game in a save, unless it is stored with the very same moves. Nothing stored changes.
    pub fn import_game(
        &mut self,
        save: &str,
        now: &str,
        random: impl FnMut() -> String,
    ) -> Result<Imported, ReadError> {
        let session = Session::read_text(save)?;
        if session.room().is_none() {
            return Err(ReadError::TooLarge(&SAVE_FILE));
        }
        let is_the_same = |stored: &Listed| {
            stored.header.as_ref().is_ok_and(|stored| could_come_from(stored, &session.header))
                && self
                    .open_game(&stored.id)
                    .is_some_and(|stored| stored.is_ok_and(|it| it.log_json == session.log_json))
        };
        Ok(match self.games().into_iter().find(is_the_same) {
            Some(stored) => Imported::AlreadyHere(stored.id),
            None => Imported::Added(self.add_game(session, now, random)),
        })
    }
}

/// Whether a stored game is the one in a file, by all that the file says of itself. Storing fills in the rest.
fn could_come_from(stored: &Header, file: &Header) -> bool {
    let agrees = |note: &&str| file.notes.text(note).is_none_or(|given| Some(given) == stored.notes.text(note));
    // The time of its start outlasts a new id and a new name, but a file that was written by hand has none.
    let identity: &[&str] = if file.notes.has(Notes::CREATED) {
        &[Notes::SEED, Notes::CREATED]
    } else {
        &[Notes::SEED, Notes::ID, Notes::TITLE]
    };
    stored.has_same_start(file) && identity.iter().all(agrees)
}

/// Ids go into routes as they are.
pub(super) fn is_safe_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
