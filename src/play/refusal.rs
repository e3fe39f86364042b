//! Why a command changed nothing.

use super::limits::{MOST_MEBIBYTES, MOST_MOVES};
use crate::msg;
use crate::rules::NotationError;
use crate::words::{Message, notation_error};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum MoveError {
    Unreadable(NotationError),
    /// The rules say no, or it is not for this actor to ask.
    Refused(Message),
    TooManyMoves,
    TooLarge,
    NothingToRoll,
}

/// The first move of a save that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RefusedMove {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub why: MoveError,
}

impl MoveError {
    pub const NOT_ALLOWED: Self = Self::Refused(msg!("command-not-allowed"));
    pub const READ_ONLY: Self = Self::Refused(msg!("received-read-only"));

    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => notation_error(error),
            Self::Refused(why) => why.clone(),
            Self::TooManyMoves => msg!("limit-moves", thousands = MOST_MOVES / 1000),
            Self::TooLarge => msg!("limit-size", mebibytes = MOST_MEBIBYTES),
            Self::NothingToRoll => msg!("nothing-to-roll"),
        }
    }
}
