//! Turning a file's bytes into text, however an editor has saved it.

use std::borrow::Cow;

use super::document::ReadError;

/// Reads UTF-8 or UTF-16 in either byte order, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    // JSON starts with an ASCII character, so a zero beside it gives UTF-16 away.
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').into()),
            Err(error) if error.error_len().is_none() => Err(ReadError::Truncated),
            Err(error) => {
                let line = 1 + bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count();
                Err(ReadError::NotText { line })
            }
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, ReadError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(ReadError::Truncated) };
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| ReadError::NotText { line: 1 + text.matches('\n').count() })?);
    }
    Ok(text.into())
}
