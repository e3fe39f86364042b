//! The two bingo charts, and the abilities that their lines unlock.

use std::fmt;

use crate::rules::{Keyword, digits, keywords};

keywords! {
    Ability {
        Aid = "aid", Retaliate = "retaliate", Luck = "luck", Absorb = "absorb", Field = "field",
        Heal = "heal", Repulse = "repulse", Storm = "storm", Berzerk = "berzerk", Drop = "drop",
        Mirror = "mirror", Boost = "boost", Strike = "strike", Resurrect = "resurrect",
    }
}

/// The rows of a player's chart. A 0 is filled from the start.
pub const OWN_ROWS: [(Ability, [u8; 3]); 4] = [
    (Ability::Retaliate, [0, 0, 1]),
    (Ability::Luck, [1, 1, 1]),
    (Ability::Absorb, [5, 3, 4]),
    (Ability::Field, [5, 6, 6]),
];

pub const TRIBE_NUMBERS: [[u8; 4]; 5] = [[4, 1, 2, 4], [4, 2, 4, 3], [5, 3, 2, 6], [6, 3, 4, 4], [10, 6, 8, 10]];
pub const TRIBE_ROWS: [Ability; 5] = [Ability::Heal, Ability::Repulse, Ability::Storm, Ability::Berzerk, Ability::Drop];

/// A square, by row and column from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Own(u8, u8),
    Tribe(u8, u8),
}

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filled(u32);

impl Ability {
    /// The least that the dice placed on it must add up to.
    pub const fn takes(self) -> u32 {
        match self {
            Self::Retaliate | Self::Field => 0,
            Self::Aid | Self::Luck | Self::Heal | Self::Berzerk | Self::Boost => 1,
            Self::Repulse => 2,
            Self::Storm => 3,
            Self::Absorb => 4,
            Self::Mirror => 5,
            Self::Drop | Self::Resurrect => 7,
            Self::Strike => 9,
        }
    }

    pub const fn is_shared(self) -> bool {
        !matches!(self, Self::Aid | Self::Retaliate | Self::Luck | Self::Absorb | Self::Field)
    }

    /// The squares that unlock it, given the quest's order of columns.
    pub fn line(self, columns: &[Self; 4]) -> Filled {
        let own = OWN_ROWS.iter().position(|(ability, _)| *ability == self).map(|row| row as u8);
        let row = TRIBE_ROWS.iter().position(|ability| *ability == self).map(|row| row as u8);
        let column = columns.iter().position(|ability| *ability == self).map(|column| column as u8);
        match (own, row, column) {
            (Some(row), ..) => {
                (0..3).map(|column| Square::Own(row, column)).filter(|square| square.number() > 0).collect()
            }
            (_, Some(row), _) => (0..4).map(|column| Square::Tribe(row, column)).collect(),
            (.., Some(column)) => (0..5).map(|row| Square::Tribe(row, column)).collect(),
            _ => Filled::default(),
        }
    }
}

impl Square {
    /// The squares of a player's chart that start empty.
    pub fn own() -> impl Iterator<Item = Self> + Clone {
        (0..12).map(|index| Self::Own(index / 3, index % 3)).filter(|square| square.number() > 0)
    }

    pub fn tribe() -> impl Iterator<Item = Self> + Clone {
        (0..20).map(|index| Self::Tribe(index / 4, index % 4))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::own().chain(Self::tribe())
    }

    /// The least that the dice placed on it must add up to.
    pub const fn number(self) -> u8 {
        match self {
            Self::Own(row, column) => OWN_ROWS[row as usize].1[column as usize],
            Self::Tribe(row, column) => TRIBE_NUMBERS[row as usize][column as usize],
        }
    }

    pub const fn is_shared(self) -> bool {
        matches!(self, Self::Tribe(..))
    }

    /// Reads `luck.2` or `tribe.5.1`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let index = |number| digits::<u8>(number)?.checked_sub(1);
        let (chart, place) = name.split_once('.')?;
        let square = if chart.eq_ignore_ascii_case("tribe") {
            let (row, column) = place.split_once('.')?;
            Self::Tribe(index(row)?, index(column)?)
        } else {
            let ability = Ability::from_word(chart)?;
            Self::Own(OWN_ROWS.iter().position(|(own, _)| *own == ability)? as u8, index(place)?)
        };
        Self::all().find(|known| *known == square)
    }

    const fn bit(self) -> u32 {
        match self {
            Self::Own(row, column) => 1 << (3 * row + column),
            Self::Tribe(row, column) => 1 << (12 + 4 * row + column),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Own(row, column) => write!(f, "{}.{}", OWN_ROWS[usize::from(row)].0, column + 1),
            Self::Tribe(row, column) => write!(f, "tribe.{}.{}", row + 1, column + 1),
        }
    }
}

impl Filled {
    pub const fn has(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    pub const fn has_all(self, squares: Self) -> bool {
        self.0 & squares.0 == squares.0
    }

    pub const fn set(&mut self, square: Square, filled: bool) {
        self.0 = if filled { self.0 | square.bit() } else { self.0 & !square.bit() };
    }

    #[must_use]
    pub const fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    /// How many of `squares` are not in this set.
    pub const fn missing(self, squares: Self) -> u32 {
        (squares.0 & !self.0).count_ones()
    }
}

impl FromIterator<Square> for Filled {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}
