//! Restoring a game: it moves forward and never back, and takes the newer of its names.

use std::cmp::Ordering;

use super::{Outcome, added};
use crate::play::keys::BATTLE_KEY;
use crate::play::{Header, Notes, ReadError, SAVE_FILE, Session, SharedDice, Shelf, game_key};

impl Shelf {
    pub(super) fn restore_game(&mut self, id: &str, text: &str) -> Result<Outcome, ReadError> {
        let (namesakes, free_id) = self.namesakes(id, game_key);
        if namesakes.iter().any(|(_, stored)| stored == text) {
            return Ok(Outcome::AlreadyHere);
        }
        let mut incoming = Session::read_text(text)?;
        if incoming.header.notes.text(Notes::SEED).is_none() {
            // A random seed would make it another game at every restore.
            incoming.notes_mut().set(Notes::SEED, id);
        }
        let same_game = |(id, stored): &(String, String)| {
            Some((id.clone(), Session::read_text(stored).ok().filter(|stored| agree(stored, &incoming))?))
        };
        let Some((id, mut stored)) = namesakes.iter().filter_map(same_game).max_by_key(|(_, stored)| stored.log.len())
        else {
            return self.store_game(&free_id, incoming, added(&namesakes));
        };

        let (title, progress) = (incoming.header.title(), incoming.log.len().cmp(&stored.log.len()));
        let has_newer_name = has_newer_name(&incoming.header, &stored.header, progress);
        match progress {
            Ordering::Greater => {
                if !has_newer_name {
                    take_name(&stored.header, &mut incoming);
                }
                if stored.header.is_assisted() {
                    incoming.notes_mut().set(Notes::ASSISTED, &true);
                }
                self.store_game(&id, incoming, Outcome::Updated)
            }
            _ if has_newer_name => {
                take_name(&incoming.header, &mut stored);
                self.store_game(&id, stored, Outcome::Renamed(title))
            }
            Ordering::Less => Ok(Outcome::LaterHere),
            Ordering::Equal if title == stored.header.title() => Ok(Outcome::AlreadyHere),
            Ordering::Equal => Ok(Outcome::NamedOtherwiseHere(stored.header.title())),
        }
    }

    pub(super) fn restore_battle(&mut self, text: &str) -> Result<Outcome, ReadError> {
        let incoming = Session::read_text(text)?;
        let outcome = match self.read(BATTLE_KEY).map(|stored| Session::read_text(&stored)) {
            Some(Err(_)) => return Ok(Outcome::UnreadableHere),
            Some(Ok(stored)) if stored.log_json == incoming.log_json => return Ok(Outcome::AlreadyHere),
            Some(Ok(stored)) if !stored.log.is_empty() => match agree(&stored, &incoming) {
                true if stored.log.len() < incoming.log.len() => Outcome::Updated,
                true => return Ok(Outcome::LaterHere),
                false => return Ok(Outcome::DiffersHere),
            },
            _ => Outcome::Added,
        };
        Ok(self.store_or_leave(BATTLE_KEY, &incoming.compact(), outcome))
    }

    fn store_game(&mut self, id: &str, mut session: Session, outcome: Outcome) -> Result<Outcome, ReadError> {
        session.notes_mut().set(Notes::ID, id);
        let text = session.compact();
        SAVE_FILE.check_size(&text).map(|()| self.store_or_leave(&game_key(id), &text, outcome))
    }
}

/// Whether two sessions are one game: the same start and dice, and the same moves as far as both go.
fn agree(one: &Session, other: &Session) -> bool {
    one.header.has_same_start(&other.header)
        && one.header.notes.text(Notes::SEED) == other.header.notes.text(Notes::SEED)
        && one.log.iter().zip(&other.log).all(|(ours, theirs)| ours.notation == theirs.notation)
}

/// The later renaming wins. Saves that do not say when have only this to go by: a player's name beats the one that a
/// game starts with, and of two saves with the same moves, the later one has the later name.
fn has_newer_name(incoming: &Header, stored: &Header, progress: Ordering) -> bool {
    let age = |header: &Header| {
        let first_title = SharedDice::of(header).map_or(header.game.about.title.to_owned(), |dice| dice.title());
        let updated = header.notes.text(Notes::UPDATED).filter(|_| progress.is_eq());
        (header.notes.text(Notes::RENAMED), header.title() != first_title, updated)
    };
    incoming.title() != stored.title() && age(incoming) > age(stored)
}

fn take_name(from: &Header, session: &mut Session) {
    for note in [Notes::TITLE, Notes::RENAMED] {
        session.notes_mut().remove(note);
        session.notes_mut().copy_from(&from.notes, note);
    }
}
