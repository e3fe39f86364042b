//! What a pen can put on a page, and how notation writes that.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::rules::{Expected, Keyword, NotationError, Point, Seat, Words, digits, keywords, write_text};

/// On all the sheets of a game together.
pub const MOST_MARKS: usize = 10_000;
/// In one stroke of the pen.
pub const MOST_POINTS: usize = 200;
pub const LONGEST_TEXT: usize = 24;
pub const NUMBERS: RangeInclusive<i32> = -9_999..=9_999;

const LINE: &str = "line";
const PEN: &str = "pen";

/// Pages and spaces count from 0, and from 1 in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// As in `1.12`.
    Space { page: usize, index: usize },
    /// Where there is no space, as in `1@2500,7500`.
    Point { page: usize, point: Point },
}

keywords! {
    /// They lie over each other in this order.
    Sign { Fill = "fill", Ring = "ring", Cross = "cross" }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writing {
    Number(i32),
    Text(Arc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Sign(Place, Sign),
    /// A place holds one, beside any signs.
    Writing(Place, Writing),
    /// The earlier place is first.
    Line(Place, Place),
    Stroke {
        page: usize,
        points: Arc<[Point]>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub mark: Mark,
    pub by: Seat,
}

impl Place {
    pub fn page(self) -> usize {
        let (Self::Space { page, .. } | Self::Point { page, .. }) = self;
        page
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let from_one = |number: &str| digits::<u16>(number)?.checked_sub(1).map(usize::from);
        match name.split_once('@') {
            Some((page, point)) => Some(Self::Point { page: from_one(page)?, point: Point::read(point)? }),
            None => name
                .split_once('.')
                .and_then(|(page, index)| Some(Self::Space { page: from_one(page)?, index: from_one(index)? })),
        }
    }
}

impl Mark {
    pub fn line(one: Place, other: Place) -> Self {
        Self::Line(one.min(other), one.max(other))
    }

    pub fn page(&self) -> usize {
        match self {
            Self::Sign(place, _) | Self::Writing(place, _) | Self::Line(place, _) => place.page(),
            Self::Stroke { page, .. } => *page,
        }
    }

    /// Where it is, unless it runs across the page.
    pub fn place(&self) -> Option<Place> {
        if let Self::Sign(place, _) | Self::Writing(place, _) = self { Some(*place) } else { None }
    }

    /// Whether there is no room for both.
    pub fn displaces(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Writing(one, _), Self::Writing(two, _)) if one == two) || self == other
    }

    pub fn read(words: &mut Words) -> Result<Self, NotationError> {
        let place = |words: &mut Words| words.need(Expected::Cell, Place::from_name);
        if words.accept(LINE) {
            return Ok(Self::line(place(words)?, place(words)?));
        }
        if words.accept(PEN) {
            let (page, first) = (words.position()?, words.need(Expected::Cell, Point::read)?);
            let points = [first].into_iter().chain(std::iter::from_fn(|| words.take(Point::read)));
            return Ok(Self::Stroke { page, points: points.collect() });
        }
        let place = place(words)?;
        if words.is_at_text() {
            return Ok(Self::Writing(place, Writing::Text(words.text()?.into())));
        }
        match words.take(|word| word.parse().ok()) {
            Some(number) => Ok(Self::Writing(place, Writing::Number(number))),
            None => Ok(Self::Sign(place, words.keyword()?)),
        }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Space { page, index } => write!(f, "{}.{}", page + 1, index + 1),
            Self::Point { page, point } => write!(f, "{}@{point}", page + 1),
        }
    }
}

/// As it is seen on the sheet.
impl Display for Writing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
        }
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sign(place, sign) => write!(f, "{place} {}", sign.word()),
            Self::Writing(place, Writing::Number(number)) => write!(f, "{place} {number}"),
            Self::Writing(place, Writing::Text(text)) => write!(f, "{place} ").and_then(|()| write_text(f, text)),
            Self::Line(one, other) => write!(f, "{LINE} {one} {other}"),
            Self::Stroke { page, points } => {
                write!(f, "{PEN} {}", page + 1)?;
                points.iter().try_for_each(|point| write!(f, " {point}"))
            }
        }
    }
}
