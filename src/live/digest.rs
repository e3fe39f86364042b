//! Telling one history of a table from another, as there are once a server has been restored from a backup.

use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use super::record::{Change, Record, Seq};
use crate::play::{digest, to_json};

/// Stands for a journal up to some record. It is written as text, since JavaScript would round the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(u64);

/// How far a phone has read, and in which history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Seen {
    pub seq: Seq,
    pub digest: Digest,
}

impl Digest {
    /// It reads only what every release knows of a record. The server's time alone tells nearly any two apart.
    #[must_use]
    pub fn after(self, Record { at, phone, change, .. }: &Record) -> Self {
        let what = match change {
            Change::Opened { .. } => String::new(),
            Change::Played { moves, .. } | Change::Corrected { moves, .. } => to_json(moves),
            Change::Undone { from, .. } => from.to_string(),
            Change::Arranged(next) => next.seats.iter().map(|sitter| sitter.name.as_str()).collect(),
        };
        Self(digest(&format!("{:x} {at} {} {what}", self.0, phone.0)))
    }
}

impl From<Digest> for String {
    fn from(Digest(bits): Digest) -> Self {
        format!("{bits:x}")
    }
}

impl TryFrom<String> for Digest {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{}-{:x}", self.seq, self.digest.0)
    }
}

impl TryFrom<String> for Seen {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let (seq, digest) = text.split_once('-').unwrap_or_default();
        Ok(Self { seq: seq.parse()?, digest: digest.to_owned().try_into()? })
    }
}
