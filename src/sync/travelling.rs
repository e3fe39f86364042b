//! What follows a player to their other devices.

use super::wire::MOST_KEY_BYTES;
use crate::saves::{id_of_key, is_private, pass_key, preference_key};

/// The preferences that are about one screen.
const STAYING: [&str; 5] = ["theme", "large-sheet", "sound", "vibration", "safari-notice-seen"];

pub(super) fn travels(key: &str) -> bool {
    !is_private(key) && key.len() <= MOST_KEY_BYTES && !STAYING.iter().any(|name| key == preference_key(name))
}

/// Whether the key holds a live table's game, or a phone's place at it.
pub fn is_of_a_table(key: &str) -> bool {
    key.starts_with(&pass_key("")) || id_of_key(key).is_some_and(|id| id.starts_with("live-"))
}
