//! A session as the text of a save.

use super::header::{Notes, to_json};
use super::save::{self, Layout, SAVE_FILE};
use super::session::Session;

/// Room kept under the size limit for the notes that are stamped on a save as it is stored.
const ROOM_FOR_NOTES: usize = 1024;
pub(super) const APP_ROLL: char = 'a';
const REAL_ROLL: char = 'r';

impl Session {
    /// The save as it is stored.
    pub fn compact(&self) -> String {
        self.write(&self.log_json, Layout::COMPACT)
    }

    /// The save as it is exported: a move to a line, unless that would pass the size limit.
    pub fn export(&self) -> String {
        let lines: Vec<_> = self.log.iter().map(|entry| format!("\n    {}", to_json(&entry.notation))).collect();
        Some(self.write(&lines.join(","), Layout::READABLE))
            .filter(|text| text.len() <= SAVE_FILE.most_bytes())
            .unwrap_or_else(|| self.compact())
    }

    fn write(&self, moves: &str, layout: Layout) -> String {
        let mut notes = self.header.notes.clone();
        notes.set(Notes::SUMMARY, &self.summary());
        let rolled_by: String = self.rolls().map(|entry| if entry.by_app { APP_ROLL } else { REAL_ROLL }).collect();
        if rolled_by.contains(APP_ROLL) {
            notes.set(Notes::ROLLED_BY, &rolled_by);
        } else {
            notes.remove(Notes::ROLLED_BY);
        }
        save::write(&self.header, &notes, moves, layout)
    }

    /// The bytes left under the size limit, or `None` if the save is already too near it to be stored.
    pub(super) fn room(&self) -> Option<usize> {
        let header = save::write(&self.header, &self.header.notes, "", Layout::COMPACT).len();
        let moves = self.log_json.len() + self.log.len();
        SAVE_FILE.most_bytes().checked_sub(header + moves + ROOM_FOR_NOTES)
    }
}
