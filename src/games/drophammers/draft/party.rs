//! The dwarves that a quest sends out.

use serde_json::json;

use super::Draft;
use crate::games::drophammers::rules::quest::{LARGEST_PARTY, Portrait};
use crate::rules::Keyword;

const DWARVES: &str = "/dwarves";

impl Draft {
    /// From 0.
    pub fn seat_of(&self, dwarf: Portrait) -> Option<usize> {
        (0..self.count(DWARVES)).find(|seat| self.text(&format!("{DWARVES}/{seat}")) == dwarf.word())
    }

    /// Takes a dwarf out of the party, or else gives it the next seat. It is `false` if there is none left.
    pub fn toggle_dwarf(&mut self, dwarf: Portrait) -> bool {
        match (self.seat_of(dwarf), self.count(DWARVES)) {
            (Some(seat), _) => drop(self.remove(DWARVES, seat)),
            (None, 0) => self.set(DWARVES, json!([dwarf.word()])),
            (None, LARGEST_PARTY..) => return false,
            (None, next) => self.insert(DWARVES, next, dwarf.word().into()),
        }
        true
    }
}
