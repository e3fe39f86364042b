//! How large a game may grow, so that its save can always be read again.

use crate::msg;
use crate::words::Message;

pub const MOST_MOVES: usize = 50_000;
pub const MOST_MEBIBYTES: usize = 2;
/// In code points.
pub const LONGEST_NAME: usize = 40;

/// What is wrong with a name that a user has typed, if anything.
pub fn name_problem(name: &str) -> Option<Message> {
    let length = name.chars().count();
    (length > LONGEST_NAME).then(|| msg!("name-too-long", longest = LONGEST_NAME, length))
}
