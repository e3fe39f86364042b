//! The outer layer of every file that Pipsheet reads: size, encoding, nesting, format name and version.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::session::MoveError;
use super::syntax::SyntaxError;
use super::text::FileText;
use crate::rules::is_same_word;
use crate::words::quoted;

const DEEPEST_NESTING: usize = 128;
/// Decoding drops one. A file that was marked twice still has the other.
pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';
const MEBIBYTE: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct FileKind {
    /// What its `format` field says.
    pub format: &'static str,
    /// What players call it.
    pub noun: &'static str,
    pub newest_version: u32,
    pub most_mebibytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("The file is larger than the {} MiB that a {} may be.", .0.most_mebibytes, .0.noun)]
    TooLarge(&'static FileKind),
    #[error("The file is empty.")]
    Empty,
    #[error("The file is not UTF-8 or UTF-16 text (line {line}). If you edited it, save it again as UTF-8.")]
    NotText { line: usize },
    #[error("The file is nested more than {DEEPEST_NESTING} levels deep.")]
    TooDeep,
    #[error("The file is cut short: its end is missing.")]
    Truncated,
    #[error("The file is not valid JSON at {0}.")]
    NotJson(Box<SyntaxError>),
    #[error("Its part of the file is damaged.")]
    DamagedItem,
    #[error("The backup has more than 100,000 items.")]
    TooManyItems,
    #[error("This is not a Pipsheet {}: it should be a JSON object with \"format\": \"{}\".", .0.noun, .0.format)]
    Foreign(&'static FileKind),
    #[error("This {} is version {found}, and this Pipsheet reads up to version {}. It may come from a newer Pipsheet.", .kind.noun, .kind.newest_version)]
    UnknownVersion { kind: &'static FileKind, found: u32 },
    #[error("The field {} appears twice.", quoted(.0))]
    RepeatedField(String),
    #[error("The field \"{0}\" is missing.")]
    MissingField(&'static str),
    #[error("The field \"{name}\" should be {expected}.")]
    WrongField { name: &'static str, expected: &'static str },
    #[error("The game {} is unknown. It may come from a newer Pipsheet.", quoted(.0))]
    UnknownGame(String),
    #[error("The mode {} is unknown: it should be \"rules\" or \"pencil\".", quoted(.0))]
    UnknownMode(String),
    #[error("The name of player {seat} is longer than {} characters.", super::LONGEST_NAME)]
    NameTooLong { seat: usize },
    #[error("The save has more than 50,000 moves.")]
    TooManyMoves,
    /// What is fixed at the start is wrong, in the game's own words.
    #[error("{0}")]
    Start(String),
    #[error("Move {number}, {}, is refused. {why}", quoted(.text))]
    Move { number: usize, text: String, why: MoveError },
}

impl ReadError {
    pub(super) fn of_json(json: &str, error: &serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated } else { Self::NotJson(Box::new(SyntaxError::new(json, error))) }
    }
}

impl FileKind {
    pub const fn most_bytes(&self) -> usize {
        self.most_mebibytes * MEBIBYTE
    }

    /// The longest file that can decode to within the limit: UTF-16 with a byte-order mark.
    pub const fn most_bytes_on_disk(&self) -> usize {
        2 * self.most_bytes() + 2
    }

    /// A file's text, unless there is too much of it or some would be garbled.
    pub fn text_of<'a>(&'static self, file: &'a FileText) -> Result<&'a str, ReadError> {
        self.check_size(&file.text).and_then(|()| file.intact())
    }

    pub(super) fn check_size(&'static self, text: &str) -> Result<(), ReadError> {
        if text.len() > self.most_bytes() { Err(ReadError::TooLarge(self)) } else { Ok(()) }
    }

    fn is_named_in(&self, text: &str) -> bool {
        text.contains(&format!("\"{}\"", self.format))
    }

    /// Splits the text into its top-level fields, once its size, depth, format and version have passed.
    pub fn open<'a>(&'static self, text: &'a str) -> Result<Fields<'a>, ReadError> {
        self.check_size(text)?;
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        match text.trim_start().chars().next() {
            None => return Err(ReadError::Empty),
            Some('{' | '[') if is_too_deep(text) => return Err(ReadError::TooDeep),
            Some('{') => {}
            // It is ours, with something in front such as a comment, and the parser will point at that.
            Some(first) if first != '[' && self.is_named_in(text) => {}
            Some(_) => return Err(ReadError::Foreign(self)),
        }
        let mut fields = Fields::parse(text)?;
        fields.forgive_spelling(["format", "version"]);
        let format = fields.optional::<String>("format", "text").ok().flatten();
        if !format.is_some_and(|format| format.trim().eq_ignore_ascii_case(self.format)) {
            return Err(ReadError::Foreign(self));
        }
        match fields.whole_number("version")?.ok_or(ReadError::MissingField("version"))? {
            found if (1..=self.newest_version).contains(&found) => Ok(fields),
            found => Err(ReadError::UnknownVersion { kind: self, found }),
        }
    }
}

/// The top-level fields that have not been taken yet, each still as it was written.
pub struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, ReadError> {
        let Pairs(pairs) = serde_json::from_str(text).map_err(|error| ReadError::of_json(text, &error))?;
        let mut fields = BTreeMap::new();
        for (name, value) in pairs {
            if fields.insert(name.clone(), value).is_some() {
                return Err(ReadError::RepeatedField(name));
            }
        }
        Ok(Self(fields))
    }

    /// Lets these fields be found in another letter case or spacing, unless they are there as spelt.
    fn forgive_spelling(&mut self, names: [&str; 2]) {
        for name in names {
            if let Some(value) = self.0.iter().find(|(key, _)| is_same_word(key, name)).map(|(_, value)| *value) {
                self.0.entry(name.to_owned()).or_insert(value);
            }
        }
    }

    /// Takes a field that may be absent or null. `expected` describes it for the error.
    pub fn optional<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, ReadError> {
        let Some(raw) = self.0.remove(name) else { return Ok(None) };
        serde_json::from_str(raw.get()).map_err(|_| ReadError::WrongField { name, expected })
    }

    pub fn required<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        expected: &'static str,
    ) -> Result<T, ReadError> {
        self.optional(name, expected)?.ok_or(ReadError::MissingField(name))
    }

    /// Takes a number that may be written as `1` or `1.0`.
    pub fn whole_number(&mut self, name: &'static str) -> Result<Option<u32>, ReadError> {
        const EXPECTED: &str = "a whole number";
        match self.optional::<f64>(name, EXPECTED)? {
            Some(number) if f64::from(number as u32) != number => {
                Err(ReadError::WrongField { name, expected: EXPECTED })
            }
            number => Ok(number.map(|number| number as u32)),
        }
    }

    /// Takes a field without reading it.
    pub fn raw(&mut self, name: &str) -> Option<&'a str> {
        self.0.remove(name).map(RawValue::get)
    }

    pub fn rest(self) -> impl Iterator<Item = (String, &'a str)> {
        self.0.into_iter().map(|(name, raw)| (name, raw.get()))
    }
}

/// An object's fields in order. A map would silently drop the first of two with one name.
struct Pairs<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

/// The parser skips unknown fields at any depth, so the limit is checked here.
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST_NESTING
    })
}
