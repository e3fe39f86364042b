//! Merging a backup's items into the shelf, without losing anything that is there.

mod games;

use super::backup::{Item, ItemKind};
use super::document::ReadError;
use super::header::Header;
use super::keys::{SCORE_PAD_KEY, preference_key};
use super::library::is_safe_id;
use super::my_box::{BOX_KEY, Merged, MyBox};
use super::quests::{draft_key, quest_key, read_quest_text, write_quest};
use super::save;
use super::shelf::{Shelf, StoreError};
use crate::words::quoted;

/// The score pad's first texts are its settings, which stay when it is cleared.
const PAD_SETTINGS: usize = 2;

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
    /// The stored quest gained its unfinished changes.
    DraftAdded,
    /// The two boxes differed.
    BoxMerged(Merged),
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

impl Item {
    /// What a report calls it.
    pub fn name(&self) -> String {
        let by_id = |noun| format!("{noun} {}", quoted(&self.id));
        let game = |(header, _): (Header, _)| format!("{} ({})", quoted(&header.title()), header.names().join(", "));
        match self.kind {
            ItemKind::Game => save::read_header(&self.text).map_or_else(|_| by_id("Game"), game),
            ItemKind::Quest => read_quest_text(&self.text)
                .map_or_else(|_| by_id("Quest"), |quest| format!("Quest {}", quoted(&quest.title))),
            ItemKind::MyBox => "My box".to_owned(),
            ItemKind::Battle => "The battle by itself".to_owned(),
            ItemKind::ScorePad => "The score pad".to_owned(),
            ItemKind::Preference => by_id("Preference"),
        }
    }
}

impl Shelf {
    pub fn restore(&mut self, item: &Item) -> Outcome {
        let id = if is_safe_id(&item.id) { &item.id } else { "restored" };
        let outcome = match item.kind {
            ItemKind::Game => self.restore_game(id, &item.text),
            ItemKind::Quest => self.restore_quest(id, &item.text, item.draft.as_deref()),
            ItemKind::MyBox => self.restore_box(&item.text),
            ItemKind::Battle => self.restore_battle(&item.text),
            ItemKind::ScorePad => self.restore_single(SCORE_PAD_KEY, &item.text, is_blank_pad),
            ItemKind::Preference => self.restore_single(&preference_key(id), &item.text, |_| false),
        };
        outcome.unwrap_or_else(Outcome::Damaged)
    }

    fn restore_quest(&mut self, id: &str, text: &str, draft: Option<&str>) -> Result<Outcome, ReadError> {
        let tidy = |text: &str| read_quest_text(text).map(|quest| write_quest(&quest));
        let (incoming, (namesakes, free_id)) = (tidy(text)?, self.namesakes(id, quest_key));
        for (stored_id, _) in namesakes.iter().filter(|(_, stored)| tidy(stored).is_ok_and(|it| it == incoming)) {
            match (draft, self.read(&draft_key(stored_id))) {
                (Some(draft), None) => {
                    return Ok(self.store_or_leave(&draft_key(stored_id), draft, Outcome::DraftAdded));
                }
                (Some(draft), Some(stored)) if stored != draft => {}
                _ => return Ok(Outcome::AlreadyHere),
            }
        }
        Ok(match (self.store_or_leave(&quest_key(&free_id), &incoming, added(&namesakes)), draft) {
            (outcome @ Outcome::NotStored(_), _) | (outcome, None) => outcome,
            (outcome, Some(draft)) => self.store_or_leave(&draft_key(&free_id), draft, outcome),
        })
    }

    fn restore_box(&mut self, text: &str) -> Result<Outcome, ReadError> {
        let incoming = MyBox::read(text)?;
        let mut stored = match self.read(BOX_KEY).map(|stored| MyBox::read(&stored)) {
            None => return Ok(self.store_or_leave(BOX_KEY, &incoming.write(), Outcome::Added)),
            Some(Err(_)) => return Ok(Outcome::UnreadableHere),
            Some(Ok(stored)) => stored,
        };
        Ok(match stored.fill_from(&incoming) {
            merged if merged.has_gained() => self.store_or_leave(BOX_KEY, &stored.write(), Outcome::BoxMerged(merged)),
            merged if merged == Merged::default() => Outcome::AlreadyHere,
            merged => Outcome::BoxMerged(merged),
        })
    }

    /// Restores a JSON value of which there is only ever one. A stored one stays, unless it is blank.
    fn restore_single(&mut self, key: &str, text: &str, is_blank: fn(&str) -> bool) -> Result<Outcome, ReadError> {
        serde_json::from_str::<serde::de::IgnoredAny>(text).map_err(|_| ReadError::DamagedItem)?;
        Ok(match self.read(key) {
            Some(stored) if stored == text => Outcome::AlreadyHere,
            Some(stored) if !is_blank(&stored) => Outcome::DiffersHere,
            _ => self.store_or_leave(key, text, Outcome::Added),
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
        let Some(why) = self.refusal_of(key) else { return outcome };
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

fn is_blank_pad(text: &str) -> bool {
    serde_json::from_str::<Vec<String>>(text).is_ok_and(|texts| texts.iter().skip(PAD_SETTINGS).all(String::is_empty))
}
