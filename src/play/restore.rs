//! Merging a backup's items into the shelf, without losing anything that is there.

use super::backup::{Item, ItemKind};
use super::document::ReadError;
use super::header::{Header, Notes};
use super::library::{game_key, is_safe_id};
use super::my_box::{BOX_KEY, MyBox};
use super::quests::{quest_key, read_quest, write_quest};
use super::save::{self, SAVE_FILE};
use super::session::Session;
use super::shelf::{Shelf, StoreError};
use crate::words::quoted;

/// What became of one item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Added,
    /// Something else has its id, so both are kept.
    AddedBeside,
    /// The stored game was an earlier state of this one.
    Updated,
    /// The stored box gained what it lacked.
    Filled,
    AlreadyHere,
    LaterHere,
    /// The stored box has other numbers for the same things.
    DiffersHere,
    /// The stored box cannot be read, and so is never overwritten.
    UnreadableHere,
    Damaged(ReadError),
    NotStored(StoreError),
}

impl Item {
    /// What a report calls it.
    pub fn name(&self) -> String {
        let (noun, name) = match self.kind {
            ItemKind::MyBox => return "My box".to_owned(),
            ItemKind::Quest => {
                ("Quest", read_quest(self.text.as_bytes()).map(|quest| format!("Quest {}", quoted(&quest.title))))
            }
            ItemKind::Game => {
                let name =
                    |(header, _): (Header, _)| format!("{} ({})", quoted(&header.title()), header.names().join(", "));
                ("Game", save::read_header(&self.text).map(name))
            }
        };
        name.unwrap_or_else(|_| format!("{noun} {}", quoted(&self.id)))
    }
}

impl Shelf {
    pub fn restore(&mut self, item: &Item) -> Outcome {
        let id = if is_safe_id(&item.id) { &item.id } else { "restored" };
        let outcome = match item.kind {
            ItemKind::Game => self.restore_game(id, &item.text),
            ItemKind::Quest => self.restore_quest(id, &item.text),
            ItemKind::MyBox => self.restore_box(&item.text),
        };
        outcome.unwrap_or_else(Outcome::Damaged)
    }

    fn restore_game(&mut self, id: &str, text: &str) -> Result<Outcome, ReadError> {
        let (namesakes, free_id) = self.namesakes(id, game_key);
        if namesakes.iter().any(|(_, stored)| stored == text) {
            return Ok(Outcome::AlreadyHere);
        }
        let mut incoming = Session::read_text(text)?;
        if incoming.header.notes.text(Notes::SEED).is_none() {
            // A random seed would make it another game at every restore.
            incoming.notes_mut().set(Notes::SEED, id);
        }
        let mut earlier = None;
        for (stored_id, stored) in &namesakes {
            let Some(stored) = Session::read_text(stored).ok().filter(|stored| agree(stored, &incoming)) else {
                continue;
            };
            match stored.log.len().cmp(&incoming.log.len()) {
                std::cmp::Ordering::Equal => return Ok(Outcome::AlreadyHere),
                std::cmp::Ordering::Greater => return Ok(Outcome::LaterHere),
                std::cmp::Ordering::Less => earlier = earlier.or(Some((stored_id, stored.header))),
            }
        }
        let (id, outcome) = match earlier {
            Some((stored_id, stored)) => {
                keep_notes(stored, incoming.notes_mut());
                (stored_id, Outcome::Updated)
            }
            None => (&free_id, added(&namesakes)),
        };
        incoming.notes_mut().set(Notes::ID, id.as_str());
        let text = incoming.compact();
        if text.len() > SAVE_FILE.most_bytes() {
            return Err(ReadError::TooLarge(&SAVE_FILE));
        }
        Ok(self.store_or_leave(&game_key(id), &text, outcome))
    }

    fn restore_quest(&mut self, id: &str, text: &str) -> Result<Outcome, ReadError> {
        let tidy = |text: &str| read_quest(text.as_bytes()).map(|quest| write_quest(&quest));
        let (incoming, (namesakes, free_id)) = (tidy(text)?, self.namesakes(id, quest_key));
        if namesakes.iter().any(|(_, stored)| tidy(stored).is_ok_and(|stored| stored == incoming)) {
            return Ok(Outcome::AlreadyHere);
        }
        Ok(self.store_or_leave(&quest_key(&free_id), &incoming, added(&namesakes)))
    }

    fn restore_box(&mut self, text: &str) -> Result<Outcome, ReadError> {
        let incoming = MyBox::read(text.as_bytes())?;
        let stored = match self.read(BOX_KEY).map(|stored| MyBox::read(stored.as_bytes())) {
            None => return Ok(self.store_or_leave(BOX_KEY, &incoming.write(), Outcome::Added)),
            Some(Err(_)) => return Ok(Outcome::UnreadableHere),
            Some(Ok(stored)) => stored,
        };
        let mut merged = stored.clone();
        merged.fill_from(incoming.clone());
        Ok(if merged != stored {
            self.store_or_leave(BOX_KEY, &merged.write(), Outcome::Filled)
        } else if stored == incoming {
            Outcome::AlreadyHere
        } else {
            Outcome::DiffersHere
        })
    }

    /// The ids and texts stored under this id and beside it, and the next id that is free.
    fn namesakes(&self, id: &str, key: fn(&str) -> String) -> (Vec<(String, String)>, String) {
        let (mut taken, mut id) = (Vec::new(), id.to_owned());
        while let Some(text) = self.read(&key(&id)) {
            taken.push((id.clone(), text));
            id.push('x');
        }
        (taken, id)
    }

    /// What the store refuses is not held in memory, where it would look restored until the tab closed.
    fn store_or_leave(&mut self, key: &str, text: &str, outcome: Outcome) -> Outcome {
        let before = self.read(key);
        self.write(key, text);
        let Some(why) = self.trouble().filter(|_| self.held_keys().any(|held| held == key)) else { return outcome };
        match before {
            Some(before) => self.write(key, &before),
            None => drop(self.remove(key)),
        }
        Outcome::NotStored(why)
    }
}

fn added(namesakes: &[(String, String)]) -> Outcome {
    if namesakes.is_empty() { Outcome::Added } else { Outcome::AddedBeside }
}

/// Whether two sessions are one game: the same start and dice, and the same moves as far as both go.
fn agree(one: &Session, other: &Session) -> bool {
    let (ours, theirs) = (&one.header, &other.header);
    ours.game == theirs.game
        && ours.mode == theirs.mode
        && ours.players == theirs.players
        && ours.start == theirs.start
        && ours.notes.text(Notes::SEED) == theirs.notes.text(Notes::SEED)
        && one.log.iter().zip(&other.log).all(|(ours, theirs)| ours.notation == theirs.notation)
}

/// An updated game keeps the name that it was given here, and stays assisted.
fn keep_notes(stored: Header, notes: &mut Notes) {
    if let Some(title) = stored.notes.text(Notes::TITLE) {
        notes.set(Notes::TITLE, title.as_str());
    }
    if stored.is_assisted() {
        notes.set(Notes::ASSISTED, &true);
    }
}
