//! A box on a page, in which a tap puts a mark.

use std::fmt::{self, Display};

use crate::rules::{Field, FieldError, LONGEST_NAME, Point, Problem, digits};

pub const MOST_WORTH: u16 = 999;

/// Its sides are in the units of a [`Point`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Space {
    /// Its top left.
    pub corner: Point,
    pub width: u16,
    pub height: u16,
    pub scoring: Option<Scoring>,
    /// For a screen reader. With none, it is called by its row and its place in that.
    pub name: String,
}

/// A number in the space counts as itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// It is taken from the score.
    pub takes: bool,
    /// What a cross, a ring or a filling counts as.
    pub worth: u16,
}

impl Space {
    /// The box between two opposite corners.
    pub fn between(one: Point, other: Point) -> Self {
        let corner = Point { x: one.x.min(other.x).min(Point::WHOLE - 1), y: one.y.min(other.y).min(Point::WHOLE - 1) };
        let (width, height) = (one.x.abs_diff(other.x).max(1), one.y.abs_diff(other.y).max(1));
        Self { corner, width, height, scoring: None, name: String::new() }
    }

    pub fn far_corner(&self) -> Point {
        Point { x: self.corner.x + self.width, y: self.corner.y + self.height }
    }

    pub fn centre(&self) -> Point {
        Point { x: self.corner.x + self.width / 2, y: self.corner.y + self.height / 2 }
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (self.corner.x..=self.far_corner().x).contains(&x) && (self.corner.y..=self.far_corner().y).contains(&y)
    }

    /// As `X Y WIDTH HEIGHT`, then any scoring, and then any name. One text is far quicker to copy with each tap than
    /// an object would be.
    pub fn read(field: &Field) -> Result<Self, FieldError> {
        const EXAMPLES: &[&str] = &["1200 3400 800 600", "1200 3400 800 600 -5 Penalty"];
        field.as_text().and_then(|text| Self::of_text(&text)).ok_or_else(|| field.error(Problem::NotLike(EXAMPLES)))
    }

    fn of_text(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().peekable();
        let [x, y, width, height] = [(); 4].map(|()| digits::<u16>(words.next()?));
        let (corner, width, height) = (Point { x: x?, y: y? }, width?, height?);
        let scoring = words.peek().and_then(|word| Scoring::of_word(word));
        let name = Vec::from_iter(words.skip(usize::from(scoring.is_some()))).join(" ");
        let fits = |start: u16, length: u16| length > 0 && start.saturating_add(length) <= Point::WHOLE;
        let is_sound = fits(corner.x, width) && fits(corner.y, height) && name.chars().count() <= LONGEST_NAME;
        is_sound.then_some(Self { corner, width, height, scoring, name })
    }
}

impl Scoring {
    fn of_word(word: &str) -> Option<Self> {
        let worth = digits(word.strip_prefix(['+', '-'])?).filter(|worth| *worth <= MOST_WORTH)?;
        Some(Self { takes: word.starts_with('-'), worth })
    }

    pub fn points_for(self, number: Option<i32>) -> i32 {
        let points = number.unwrap_or(self.worth.into());
        // Someone who writes -5 among the penalties means it once.
        if self.takes { -points.abs() } else { points }
    }
}

impl Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.corner.x, self.corner.y, self.width, self.height)?;
        if let Some(Scoring { takes, worth }) = self.scoring {
            write!(f, " {}{worth}", if takes { '-' } else { '+' })?;
        }
        if self.name.is_empty() { Ok(()) } else { write!(f, " {}", self.name) }
    }
}
