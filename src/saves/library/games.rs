//! The stored games: one key each, holding the save with its standing.

use super::{Glance, Library};
use crate::play::{Header, Rulebook, Session, Standing, digest, to_json};
use crate::rules::require;
use crate::saves::read_error::ReadError;
use crate::saves::save::{SAVE_FILE, compact, read_header, read_save};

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
    pub fn standing(&self) -> Option<&Standing> {
        self.header.as_ref().ok()?.notes.standing.as_ref()
    }
}

impl Library {
    /// Reads all but the moves of the game with this id, if there is one.
    pub fn listed(&self, id: &str) -> Option<Listed> {
        Some(Listed { id: id.to_owned(), header: read_header(&self.read(&game_key(id))?, self.known_games) })
    }

    /// The stored games that look right at a glance, the latest first. Nothing is replayed.
    pub fn games_that(&self, look_right: impl Fn(&Glance) -> bool) -> Vec<Listed> {
        self.glances().iter().filter(|glance| look_right(glance)).filter_map(|glance| self.listed(&glance.id)).collect()
    }

    /// The id of a stored copy of this game that has the very same moves.
    pub fn twin_of(&self, session: &Session) -> Option<String> {
        let is_twin = |Listed { id, header }: &Listed| {
            let open = || self.open_game(id, &[session.rulebook()])?.ok();
            header.as_ref().is_ok_and(|stored| stored.is_copy_of(session.header()))
                && open().is_some_and(|stored| stored.log().json() == session.log().json())
        };
        let of_the_game = self.games_that(|glance| session.header().game.is_called(&glance.game));
        of_the_game.into_iter().find(is_twin).map(|twin| twin.id)
    }

    /// Replays the game stored under this id, if there is one.
    pub fn open_game(&self, id: &str, rulebooks: &[&'static Rulebook]) -> Option<Result<Session, ReadError>> {
        self.read(&game_key(id)).map(|text| read_save(&text, rulebooks))
    }

    /// Stores a game beside the others, under an id that is not in use. `random` also gives any missing seed and origin.
    pub fn add_game(&mut self, session: Session, now: &str, mut random: impl FnMut() -> String) -> String {
        let is_free = |id: &String| is_safe_id(id) && self.read(&game_key(id)).is_none();
        let mut ids = session.header().notes.id.clone().into_iter().chain(std::iter::repeat_with(&mut random));
        let id = ids.find(is_free).unwrap_or_default();
        let origin = session.header().known_origin();
        let session = session.with_notes(|notes| {
            notes.id = Some(id.clone());
            notes.seed.get_or_insert_with(&mut random);
            notes.origin = Some(origin.unwrap_or_else(random));
            notes.created.get_or_insert_with(|| now.to_owned());
            notes.updated.get_or_insert_with(|| now.to_owned());
        });
        self.write(&game_key(&id), &compact(&session));
        id
    }

    /// Adds a game that has come from a file, unless it is stored with the very same moves. Nothing stored changes.
    pub fn import_game(
        &mut self,
        session: Session,
        now: &str,
        random: impl FnMut() -> String,
    ) -> Result<Imported, ReadError> {
        require(session.can_be_stored(), SAVE_FILE.too_large())?;
        // A file that was written by hand is known by what it holds.
        let Header { notes, .. } = session.header();
        let contents = to_json(&(&notes.id, &notes.title, session.players(), session.log().json()));
        let origin = session.header().origin_or(&format!("{:x}", digest(&contents)));
        let session = session.with_notes(|notes| notes.origin = Some(origin));
        Ok(match self.twin_of(&session) {
            Some(id) => Imported::AlreadyHere(id),
            None => Imported::Added(self.add_game(session, now, random)),
        })
    }
}

/// Ids go into routes as they are.
pub(in crate::saves) fn is_safe_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
