//! How much more a game may grow before its save would pass the size limit.

use super::Session;
use crate::play::limits::MOST_MEBIBYTES;
use crate::play::notes::to_json;
use crate::play::refusal::MoveError;

/// A comma, and for a roll its letter in `rolled_by`.
const BYTES_AROUND_A_MOVE: usize = 2;
/// This near the limit, the room is counted exactly before each move.
const RECOUNT_BELOW: usize = 1 << 16;
/// A colon and a comma.
const BYTES_AROUND_A_FIELD: usize = 2;
/// The format, the version and the brackets.
const BYTES_AROUND_A_SAVE: usize = 44;
/// Room kept under the size limit for the notes that are stamped on a save as it is stored.
const ROOM_FOR_STAMPS: usize = 1000;
/// Those notes, each with the bytes that its value may take from that room. A save is then no nearer the limit for
/// having been stamped, so whatever can be played can be exported and imported again.
const STAMPS: [(&str, usize); 11] = [
    ("id", 66),
    ("seed", 34),
    ("title", 242),
    ("created", 26),
    ("updated", 26),
    ("renamed", 26),
    ("assisted", 5),
    ("real_dice", 5),
    ("from_link", 5),
    ("standing", 140),
    // Its letters are counted with the rolls.
    ("rolled_by", usize::MAX),
];

impl Session {
    /// The bytes left under the size limit, or `None` if the save is already too near it to be stored.
    pub fn room(&self) -> Option<usize> {
        let size = |name: &str, json: String| match STAMPS.iter().find(|(stamp, _)| *stamp == name) {
            Some((_, allowed)) => json.len().saturating_sub(*allowed),
            None => to_json(name).len() + json.len() + BYTES_AROUND_A_FIELD,
        };
        let notes = self.header.notes.to_fields().into_iter().map(|(name, json)| size(&name, json));
        let fields: usize = self.header.to_fields().into_iter().map(|(name, json)| size(name, json)).chain(notes).sum();
        let moves = self.log_json.len() + self.rolls().len();
        (MOST_MEBIBYTES << 20).checked_sub(BYTES_AROUND_A_SAVE + ROOM_FOR_STAMPS + fields + moves)
    }

    /// The bytes that this text would take, if they are there to take.
    pub(super) fn check_room_for(&mut self, text: &str) -> Result<usize, MoveError> {
        let needed = to_json(text).len() + BYTES_AROUND_A_MOVE;
        if self.spare_bytes < needed + RECOUNT_BELOW {
            self.spare_bytes = self.room().filter(|room| *room >= needed).ok_or(MoveError::TooLarge)?;
        }
        Ok(needed)
    }
}
