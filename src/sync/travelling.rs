//! What follows a player to their other devices.

use crate::saves::{id_of_key, is_private, pass_key, preference_key};

/// The preferences that are about one screen.
const STAYING: [&str; 5] = ["theme", "large-sheet", "sound", "vibration", "safari-notice-seen"];
/// The server's limits, which nothing that the app writes comes near.
const LONGEST_KEY: usize = 200;
pub(super) const LONGEST_TEXT: usize = 4 << 20;

pub(super) fn travels(key: &str) -> bool {
    !is_private(key) && key.len() <= LONGEST_KEY && !STAYING.iter().any(|name| key == preference_key(name))
}

/// Whether the key holds a live table's game, or a phone's place at it.
pub fn is_of_a_table(key: &str) -> bool {
    key.starts_with(&pass_key("")) || id_of_key(key).is_some_and(|id| id.starts_with("live-"))
}
