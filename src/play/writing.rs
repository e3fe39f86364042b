//! A session as the text of a save.

use super::header::{Notes, to_json};
use super::save::{self, Layout, SAVE_FILE};
use super::session::Session;

/// Room kept under the size limit for the notes that are stamped on a save as it is stored.
const ROOM_FOR_STAMPS: usize = 1000;
/// Those notes, each with the bytes that its value may take from that room. A save is then no nearer the limit for
/// having been stamped, so whatever can be played can be exported and imported again.
const STAMPS: [(&str, usize); 10] = [
    (Notes::ID, 66),
    (Notes::SEED, 34),
    (Notes::TITLE, 242),
    (Notes::CREATED, 26),
    (Notes::UPDATED, 26),
    (Notes::RENAMED, 26),
    (Notes::ASSISTED, 5),
    (Notes::REAL_DICE, 5),
    (Notes::LAST_ROUND, 10),
    (Notes::SUMMARY, 140),
];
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
        let mut notes = self.header.notes.clone();
        notes.remove(Notes::ROLLED_BY);
        let overflow = |(name, allowed): (&str, usize)| Some(notes.0.remove(name)?.len().saturating_sub(allowed));
        let stamps = ROOM_FOR_STAMPS + STAMPS.into_iter().filter_map(overflow).sum::<usize>();
        let header = save::write(&self.header, &notes, "", Layout::COMPACT).len();
        // Each roll has a letter in `rolled_by`.
        SAVE_FILE.most_bytes().checked_sub(header + stamps + self.log_json.len() + self.rolls().len())
    }
}
