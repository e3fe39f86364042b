//! A picture that a player has brought, as a game knows it: by its hash and its shape, and never by its pixels.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::sync::Arc;

use super::{Field, FieldError, Problem, digits};

const PREFIX: &str = "sha256-";
const LENGTH: usize = PREFIX.len() + 64;

/// It says what it is, so that the pictures of any save, sheet or other file are found without reading that.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScanId(Arc<str>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scan {
    pub id: ScanId,
    /// In pixels.
    pub width: u16,
    pub height: u16,
}

/// A point on a picture, in [`Point::WHOLE`]ths of its width and its height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl ScanId {
    pub fn of_digest(sha256: &[u8]) -> Self {
        Self(sha256.iter().fold(PREFIX.to_owned(), |id, byte| format!("{id}{byte:02x}")).into())
    }

    pub fn read(text: &str) -> Option<Self> {
        let is_hex = |digest: &str| digest.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        (text.len() == LENGTH && text.strip_prefix(PREFIX).is_some_and(is_hex)).then(|| Self(text.into()))
    }

    /// A quick look, with little code.
    pub fn may_be_in(text: &str) -> bool {
        text.contains(PREFIX)
    }

    pub fn all_in(text: &str) -> BTreeSet<Self> {
        text.match_indices(PREFIX).filter_map(|(start, _)| Self::read(text.get(start..start + LENGTH)?)).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Scan {
    pub const LONGEST_SIDE: u16 = 4096;

    /// From an object's `picture`, `width` and `height`.
    pub fn read(object: &Field) -> Result<Self, FieldError> {
        let (picture, side) =
            (object.required("picture")?, |name| object.required(name)?.count(1..=Self::LONGEST_SIDE));
        let id = picture.as_text().and_then(|text| ScanId::read(&text));
        let id = id.ok_or_else(|| picture.error(Problem::NotLike(&["sha256-9f86d081…"])))?;
        Ok(Self { id, width: side("width")?, height: side("height")? })
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({ "picture": self.id.as_str(), "width": self.width, "height": self.height })
    }

    /// Its width for a height of 1.
    pub fn aspect(&self) -> f32 {
        f32::from(self.width) / f32::from(self.height)
    }
}

impl Point {
    pub const WHOLE: u16 = 10_000;

    /// One that is off the picture is moved to its edge.
    pub fn at_shares(across: f32, down: f32) -> Self {
        let [x, y] = [across, down].map(|share| (share.clamp(0.0, 1.0) * f32::from(Self::WHOLE)).round() as u16);
        Self { x, y }
    }

    pub fn shares(self) -> (f32, f32) {
        (f32::from(self.x) / f32::from(Self::WHOLE), f32::from(self.y) / f32::from(Self::WHOLE))
    }

    /// As in `2500,7500`.
    pub fn read(word: &str) -> Option<Self> {
        let (x, y) = word.split_once(',')?;
        Some(Self { x: digits(x)?, y: digits(y)? }).filter(|point| point.x.max(point.y) <= Self::WHOLE)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
