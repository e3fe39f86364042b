//! A file's text, and whether any of its bytes were no character.

use super::read_error::ReadError;

/// What stands in the text for bytes that are no character.
pub const BAD_BYTES: char = char::REPLACEMENT_CHARACTER;

/// The contents of a file that a user has handed over.
pub struct FileText {
    pub text: String,
    /// Without any, each [`BAD_BYTES`] in the text is a character that a player typed.
    pub has_bad_bytes: bool,
}

impl FileText {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. The page asks the browser instead, so links no decoder.
    pub fn decode(bytes: &[u8]) -> Self {
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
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
