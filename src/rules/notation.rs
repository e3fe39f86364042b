//! Reading a move word by word, in any letter case and with any spacing.

use std::fmt;
use std::str::FromStr;

use super::{Face, Keyword, Seat};

/// Why a line is not a move. `found` is `None` where the line stopped short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub expected: Expected,
    pub found: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    /// A seat's number, or one of the table's own moves.
    SeatOr(&'static [&'static str]),
    Number,
    Cell,
    CellValue,
    Text,
    Nothing,
}

/// The words of a move that have not been read yet.
#[derive(Clone, Debug)]
pub struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Reads a whole line with `read`, which must use all of it.
    pub fn parse<T>(
        line: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, NotationError>,
    ) -> Result<T, NotationError> {
        let mut words = Self(line.trim());
        let value = read(&mut words)?;
        if words.is_empty() { Ok(value) } else { Err(words.unexpected(Expected::Nothing)) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the next word if `read` makes sense of it.
    pub fn take<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let (word, rest) = self.0.split_once(char::is_whitespace).unwrap_or((self.0, ""));
        let value = read(word)?;
        self.0 = rest.trim_start();
        Some(value)
    }

    /// The same for a word that must come next.
    pub fn need<T>(&mut self, expected: Expected, read: fn(&str) -> Option<T>) -> Result<T, NotationError> {
        self.take(read).ok_or_else(|| self.unexpected(expected))
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, wanted: &str) -> bool {
        self.take(|word| word.eq_ignore_ascii_case(wanted).then_some(())).is_some()
    }

    pub fn expect(&mut self, wanted: &'static str) -> Result<(), NotationError> {
        if self.accept(wanted) { Ok(()) } else { Err(self.unexpected(Expected::OneOf(vec![wanted]))) }
    }

    pub fn keyword<K: Keyword>(&mut self) -> Result<K, NotationError> {
        self.take(K::from_word).ok_or_else(|| self.unexpected(Expected::OneOf(K::all().map(K::word).collect())))
    }

    /// Reads a seat. The error offers `table_moves`, the other words that could start the line.
    pub fn seat(&mut self, table_moves: &'static [&'static str]) -> Result<Seat, NotationError> {
        self.need(Expected::SeatOr(table_moves), |word| Seat::from_number(digits(word)?))
    }

    /// Reads the rest of the line as one or more faces.
    pub fn faces(&mut self) -> Result<Vec<Face>, NotationError> {
        let mut faces = vec![self.keyword()?];
        while !self.is_empty() {
            faces.push(self.keyword()?);
        }
        Ok(faces)
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, NotationError> {
        self.need(Expected::Number, digits)
    }

    /// Reads a position that is written from 1, and gives it from 0.
    pub fn position(&mut self) -> Result<usize, NotationError> {
        self.need(Expected::Number, |word| digits::<u16>(word)?.checked_sub(1)).map(usize::from)
    }

    pub fn is_at_text(&self) -> bool {
        self.0.starts_with('"')
    }

    /// Reads free text, which is a JSON string and is kept as it is.
    pub fn text(&mut self) -> Result<String, NotationError> {
        let mut strings = serde_json::Deserializer::from_str(self.0).into_iter::<String>();
        let text = strings.next().and_then(Result::ok).ok_or_else(|| self.unexpected(Expected::Text))?;
        self.0 = self.0[strings.byte_offset()..].trim_start();
        Ok(text)
    }

    pub fn unexpected(&self, expected: Expected) -> NotationError {
        NotationError { expected, found: self.0.split_whitespace().next().map(str::to_owned) }
    }
}

/// Reads a number with no sign.
pub fn digits<T: FromStr>(word: &str) -> Option<T> {
    word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().ok())?
}

/// Writes the chance move that all games share.
pub fn write_roll(out: &mut impl fmt::Write, faces: &[impl fmt::Display]) -> fmt::Result {
    out.write_str("roll")?;
    faces.iter().try_for_each(|face| write!(out, " {face}"))
}

pub fn write_text(out: &mut impl fmt::Write, text: &str) -> fmt::Result {
    out.write_str(&serde_json::to_string(text).map_err(|_| fmt::Error)?)
}
