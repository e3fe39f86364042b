//! Quest files, and the quests on the shelf: one key each, holding the file.

use super::document::{FileKind, ReadError};
use super::shelf::Shelf;
use super::text::FileText;
use crate::rules::drophammers::quest::Quest;

pub static QUEST_FILE: FileKind =
    FileKind { format: "pipsheet-quest", noun: "quest", newest_version: 1, most_mebibytes: 1 };

const QUEST_PREFIX: &str = "pipsheet:quest:";

pub fn quest_key(id: &str) -> String {
    format!("{QUEST_PREFIX}{id}")
}

/// A draft with problems is kept here, so that the quest's own key always holds a playable file.
pub fn draft_key(id: &str) -> String {
    format!("pipsheet:quest-draft:{id}")
}

pub fn read_quest(file: &[u8]) -> Result<Quest, ReadError> {
    read_quest_text(QUEST_FILE.text_of(&FileText::decode(file))?)
}

pub fn read_quest_text(text: &str) -> Result<Quest, ReadError> {
    QUEST_FILE.read_by_hand(text, Quest::read)
}

pub fn write_quest(quest: &Quest) -> String {
    QUEST_FILE.write_for_hand(quest.to_json())
}

impl Shelf {
    /// The ids of the stored quests, readable or not.
    pub fn quest_ids(&self) -> Vec<String> {
        self.keys().iter().filter_map(|key| key.strip_prefix(QUEST_PREFIX)).map(str::to_owned).collect()
    }

    pub fn quest(&self, id: &str) -> Option<Result<Quest, ReadError>> {
        self.read(&quest_key(id)).map(|text| read_quest_text(&text))
    }

    /// Stores a quest beside the others and returns its id, which starts with `wanted_id`.
    pub fn add_quest(&mut self, quest: &Quest, wanted_id: &str) -> String {
        let mut id = wanted_id.to_owned();
        while self.read(&quest_key(&id)).is_some() {
            id.push('x');
        }
        self.write(&quest_key(&id), &write_quest(quest));
        id
    }
}
