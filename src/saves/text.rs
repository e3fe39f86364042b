//! Turning a file's bytes into text, however an editor has saved it.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::read_error::ReadError;

/// What stands in the text for bytes that are no character.
pub(super) const BAD_BYTES: char = char::REPLACEMENT_CHARACTER;

/// The contents of a file that a user has handed over.
pub struct FileText {
    pub(super) text: String,
    pub(super) has_bad_bytes: bool,
}

impl FileText {
    /// Reads UTF-8 or UTF-16 in either byte order, with or without a byte-order mark.
    pub fn decode(bytes: &[u8]) -> Self {
        // JSON starts with an ASCII character, so a zero beside it gives UTF-16 away.
        let unless_marked = match bytes {
            [1..=0x7F, 0, ..] => UTF_16LE,
            [0, 1..=0x7F, ..] => UTF_16BE,
            _ => UTF_8,
        };
        let (text, _, has_bad_bytes) = unless_marked.decode(bytes);
        Self { text: text.into_owned(), has_bad_bytes }
    }

    /// The text, unless some of it would be garbled.
    pub(super) fn intact(&self) -> Result<&str, ReadError> {
        match self.text.split_once(BAD_BYTES).filter(|_| self.has_bad_bytes) {
            None => Ok(&self.text),
            Some((_, "")) => Err(ReadError::Truncated),
            Some((before, _)) => Err(ReadError::NotText { line: 1 + before.matches('\n').count() }),
        }
    }
}
