//! The moves and their notation, which `docs/notation.md` lists.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::marks::Mark;
use crate::rules::{Concern, Expected, Face, Move, NotationError, Role, Seat, Words, keywords, write_roll};

/// A die is known by its position, from 0, and what it shows by the number of its side, from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum FreeMove {
    Of(Seat, Action),
    Roll(Vec<u8>),
    /// Anyone may type it in, so that one player can do the adding for all.
    Total(Seat, i32),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Mark(Mark),
    Erase(Mark),
    /// Begins a turn, with all the dice.
    Throw,
    /// Throws those that are not held.
    Rethrow,
    /// These, and no others.
    Hold(Vec<usize>),
    /// What all of a seat's real dice show.
    Rolled(Vec<u8>),
}

keywords! {
    Verb { Mark = "mark", Erase = "erase", Throw = "throw", Rethrow = "rethrow", Hold = "hold", Rolled = "rolled" }
}

impl Move for FreeMove {
    fn role(&self) -> Role {
        match self {
            Self::Of(seat, _) => Role::Seat(*seat),
            Self::Roll(sides) => Role::Chance(sides.len()),
            Self::Total(..) | Self::End => Role::Table,
        }
    }

    fn faces(&self) -> &[Face] {
        &[]
    }

    fn is_roll(&self) -> bool {
        matches!(self, Self::Roll(_) | Self::Of(_, Action::Rolled(_)))
    }

    fn concern(&self) -> Concern {
        match self {
            Self::Of(..) => Concern::AnyRound,
            Self::Total(seat, _) => Concern::SharedCell(format!("total.{seat}")),
            Self::End => Concern::EndsGame,
            Self::Roll(_) => Concern::Usual,
        }
    }
}

impl FromStr for FreeMove {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            if words.accept("roll") {
                return rest_of(words, |words| words.number()).map(Self::Roll);
            }
            if words.accept("total") {
                return Ok(Self::Total(words.seat(&[])?, words.need(Expected::Number, |word| word.parse().ok())?));
            }
            if words.accept("end") {
                return Ok(Self::End);
            }
            let seat = words.seat(&["roll", "total", "end"])?;
            let action = match words.keyword()? {
                Verb::Mark => Action::Mark(Mark::read(words)?),
                Verb::Erase => Action::Erase(Mark::read(words)?),
                Verb::Throw => Action::Throw,
                Verb::Rethrow => Action::Rethrow,
                Verb::Hold => Action::Hold(rest_of(words, |words| words.position())?),
                Verb::Rolled => Action::Rolled(rest_of(words, |words| words.number())?),
            };
            Ok(Self::Of(seat, action))
        })
    }
}

fn rest_of<T>(words: &mut Words, read: fn(&mut Words) -> Result<T, NotationError>) -> Result<Vec<T>, NotationError> {
    std::iter::from_fn(|| (!words.is_empty()).then(|| read(words))).collect()
}

impl Display for FreeMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Of(seat, action) => write!(f, "{seat} {action}"),
            Self::Roll(sides) => write_roll(f, sides),
            Self::Total(seat, total) => write!(f, "total {seat} {total}"),
            Self::End => f.write_str("end"),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mark(mark) => write!(f, "{} {mark}", Verb::Mark),
            Self::Erase(mark) => write!(f, "{} {mark}", Verb::Erase),
            Self::Throw => Verb::Throw.fmt(f),
            Self::Rethrow => Verb::Rethrow.fmt(f),
            Self::Hold(dice) => Verb::Hold.fmt(f).and(dice.iter().try_for_each(|die| write!(f, " {}", die + 1))),
            Self::Rolled(sides) => Verb::Rolled.fmt(f).and(sides.iter().try_for_each(|side| write!(f, " {side}"))),
        }
    }
}
