use std::fmt;

/// A place at the table. It prints from 1, as players count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    pub fn from_number(number: u8) -> Option<Self> {
        number.checked_sub(1).map(Self)
    }

    pub fn from_index(index: usize) -> Option<Self> {
        u8::try_from(index).ok().map(Self)
    }

    /// The seats of a table of `count` players.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..u8::try_from(count).unwrap_or(u8::MAX)).map(Self)
    }

    /// Every seat once, going clockwise from this one.
    pub fn clockwise(self, count: usize) -> impl Iterator<Item = Self> + Clone {
        Self::all(count).cycle().skip(self.index()).take(count)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}
