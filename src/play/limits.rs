//! How large a game may grow, so that its save can always be read again.

use crate::msg;
pub use crate::rules::LONGEST_NAME;
use crate::words::Message;

pub const MOST_MOVES: usize = 50_000;
pub const MOST_MEBIBYTES: usize = 2;
/// Moves stop this many bytes short of that, which leaves room for any names and draft.
pub const ROOM_TO_PLAY: usize = 128 << 10;
/// Every other change stops this many short, which leaves room for an id and dates.
pub const ROOM_TO_STORE: usize = 1 << 10;
/// In bytes.
pub const LONGEST_DRAFT: usize = 16 << 10;

/// What is wrong with a name that a user has typed, if anything.
pub fn name_problem(name: &str) -> Option<Message> {
    let length = name.chars().count();
    (length > LONGEST_NAME).then(|| msg!("name-too-long", longest = LONGEST_NAME, length))
}

/// A typed name as it is kept, or what is wrong with it.
pub fn checked_name(typed: &str) -> Result<String, Message> {
    name_problem(typed.trim()).map_or_else(|| Ok(typed.trim().to_owned()), Err)
}
