//! Why a file, or something stored, cannot be read.

use std::fmt;

use super::syntax::SyntaxError;
use crate::msg;
use crate::play::{LONGEST_NAME, MOST_MOVES, RefusedMove};
use crate::rules::{FieldError, StartError, keywords};
use crate::words::{Message, field_error, quoted, start_error};

/// What players call a kind of file, such as "save".
pub type FileNoun = &'static Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge {
        noun: FileNoun,
        mebibytes: usize,
    },
    Empty,
    NotText {
        line: usize,
    },
    TooDeep {
        levels: usize,
    },
    Truncated,
    NotJson(Box<SyntaxError>),
    DamagedItem,
    UnknownItem(String),
    TooManyItems {
        most: usize,
    },
    Foreign {
        noun: FileNoun,
        format: &'static str,
    },
    UnknownVersion {
        noun: FileNoun,
        found: u32,
        newest: u32,
    },
    Field(FieldError),
    UnknownGame(String),
    UnknownMode(String),
    NameTooLong {
        seat: usize,
    },
    TooManyMoves,
    /// What is fixed at the start is wrong for the game with this title.
    Start(StartError, &'static str),
    Move(RefusedMove),
    Scan(ScanFault),
}

keywords! {
    /// What is wrong with a picture in one of our files.
    ScanFault { Damaged = "damaged", OtherType = "other-type", TooLarge = "too-large" }
}

impl ReadError {
    pub(super) fn of_json(json: &str, error: &serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated } else { Self::NotJson(Box::new(SyntaxError::new(json, error))) }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge { noun, mebibytes } => {
                msg!("file-too-large", kind = (*noun).clone(), mebibytes = *mebibytes)
            }
            Self::Empty => msg!("file-empty"),
            Self::NotText { line } => msg!("file-not-text", line = *line),
            Self::TooDeep { levels } => msg!("file-too-deep", levels = *levels),
            Self::Truncated => msg!("file-cut-short"),
            Self::NotJson(error) => error.message(),
            Self::DamagedItem => msg!("backup-item-damaged"),
            Self::UnknownItem(kind) => msg!("backup-item-unknown", kind = quoted(kind)),
            Self::TooManyItems { most } => msg!("backup-too-many-items", thousands = most / 1000),
            Self::Foreign { noun, format } => {
                msg!("file-foreign", kind = (*noun).clone(), field = format!("\"format\": \"{format}\""))
            }
            Self::UnknownVersion { noun, found, newest } => {
                msg!("file-unknown-version", kind = (*noun).clone(), found = *found, newest = *newest)
            }
            Self::Scan(fault) => msg!("file-bad-picture", fault = *fault),
            Self::Field(error) => field_error(error),
            Self::UnknownGame(id) => msg!("save-unknown-game", id = quoted(id)),
            Self::UnknownMode(mode) => msg!("save-unknown-mode", mode = quoted(mode)),
            Self::NameTooLong { seat } => msg!("save-name-too-long", seat = *seat, longest = LONGEST_NAME),
            Self::TooManyMoves => msg!("save-too-many-moves", thousands = MOST_MOVES / 1000),
            Self::Start(error, game) => start_error(error, game),
            Self::Move(RefusedMove { number, text, why }) => {
                msg!("save-move-refused", number = *number, text = quoted(text), why = why.message())
            }
        }
    }
}

impl From<FieldError> for ReadError {
    fn from(error: FieldError) -> Self {
        Self::Field(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
