//! Pencil mode: any game's sheet with no referee. Marks are checked only for range.

use std::fmt::{self, Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{
    Chance, Concern, Events, Expected, Face, Game, Move, NotationError, Role, Seat, Start, StartError, Verdict, Words,
    digits, write_roll, write_text,
};

/// All that is written on a table's sheets, as a plain value.
pub trait Marks: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Cell: Cell;

    /// How many dice one roll may have.
    const DICE: RangeInclusive<usize>;
    /// The roll that the app offers, in a game where every round has one like it.
    const USUAL_ROLL: Option<usize> = None;

    fn blank(start: &Start) -> Result<Self, StartError>;

    /// Writes in a cell. [`Pencil`] has checked the seat and the range.
    fn set(&mut self, seat: Option<Seat>, cell: Self::Cell, value: &Value);

    /// Every cell that differs from a blank sheet's.
    fn written(&self) -> Vec<(Option<Seat>, Self::Cell, Value)>;

    fn scores(&self) -> Vec<i32>;

    /// What these marks make of a finished game, or `None` if the highest score wins.
    fn verdict(&self) -> Option<Verdict> {
        None
    }
}

/// A place to write. It prints as its name in notation.
pub trait Cell: Copy + Debug + PartialEq + Display {
    fn from_name(name: &str) -> Option<Self>;

    fn takes(self) -> Takes;

    /// Whether it is on a sheet that belongs to no seat.
    fn is_shared(self) -> bool {
        false
    }

    /// Whether the tap that writes in it also ends the game, so that Undo takes back both.
    fn leads_to_end(self) -> bool {
        false
    }
}

/// A refereed game whose marks can be continued in pencil.
pub trait Marked: Game {
    type Marks: Marks;

    fn marks(&self) -> Self::Marks;

    /// The marks for playing on with no referee, with whatever the referee still holds for the players written in.
    fn settled_marks(&self) -> Self::Marks {
        self.marks()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u16),
    Cross,
    Text(String),
}

/// The values that fit a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    UpTo(u16),
    /// A number in the range, a cross, or 0 for empty.
    NumberOrCross(RangeInclusive<u16>),
    /// Up to this many characters.
    Text(usize),
}

impl Value {
    /// The number written, or 0 for anything else.
    pub fn number(&self) -> u16 {
        if let Self::Number(number) = self { *number } else { 0 }
    }
}

impl Takes {
    fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::UpTo(most), Value::Number(number)) => number <= most,
            (Self::NumberOrCross(range), Value::Number(number)) => *number == 0 || range.contains(number),
            (Self::NumberOrCross(_), Value::Cross) => true,
            (Self::Text(longest), Value::Text(text)) => text.chars().count() <= *longest,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PencilMove<C> {
    Set(Option<Seat>, C, Value),
    Roll(Vec<Face>),
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PencilRefusal {
    NoSuchSeat(Seat),
    CellNeedsSeat,
    CellIsShared,
    OutOfRange(Takes),
    DiceCount(RangeInclusive<usize>),
    AlreadyEnded,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pencil<M> {
    pub marks: M,
    seats: usize,
    rolls: u32,
    ended: bool,
}

impl<M: Marks> Game for Pencil<M> {
    type Move = PencilMove<M::Cell>;
    type Refusal = PencilRefusal;
    type Event = ();

    const INDEPENDENT_SEATS: bool = true;

    fn new(start: &Start) -> Result<Self, StartError> {
        Ok(Self { marks: M::blank(start)?, seats: start.seats, rolls: 0, ended: false })
    }

    fn apply(&mut self, mv: &Self::Move, _: &mut Events<()>) -> Result<(), PencilRefusal> {
        match mv {
            PencilMove::Set(Some(seat), ..) if seat.index() >= self.seats => {
                return Err(PencilRefusal::NoSuchSeat(*seat));
            }
            PencilMove::Set(Some(_), cell, _) if cell.is_shared() => return Err(PencilRefusal::CellIsShared),
            PencilMove::Set(None, cell, _) if !cell.is_shared() => return Err(PencilRefusal::CellNeedsSeat),
            PencilMove::Set(_, cell, value) if !cell.takes().fits(value) => {
                return Err(PencilRefusal::OutOfRange(cell.takes()));
            }
            PencilMove::Set(seat, cell, value) => self.marks.set(*seat, *cell, value),
            PencilMove::Roll(faces) if !M::DICE.contains(&faces.len()) => {
                return Err(PencilRefusal::DiceCount(M::DICE));
            }
            PencilMove::Roll(_) => self.rolls += 1,
            PencilMove::End if self.ended => return Err(PencilRefusal::AlreadyEnded),
            PencilMove::End => self.ended = true,
        }
        Ok(())
    }

    fn awaited(&self) -> Option<Chance> {
        M::USUAL_ROLL.filter(|_| !self.ended).map(Chance::Dice)
    }

    fn legal(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    fn scores(&self) -> Vec<i32> {
        self.marks.scores()
    }

    fn round(&self) -> u32 {
        if M::USUAL_ROLL.is_some() { self.rolls } else { 0 }
    }

    fn is_over(&self) -> bool {
        self.ended
    }

    fn verdict(&self) -> Option<Verdict> {
        self.marks.verdict()
    }
}

impl<C: Cell> Move for PencilMove<C> {
    fn role(&self) -> Role {
        match self {
            Self::Set(Some(seat), ..) => Role::Seat(*seat),
            Self::Set(None, ..) | Self::End => Role::Table,
            Self::Roll(faces) => Role::Chance(faces.len()),
        }
    }

    fn faces(&self) -> &[Face] {
        if let Self::Roll(faces) = self { faces } else { &[] }
    }

    fn leads_on(&self) -> bool {
        matches!(self, Self::Set(_, cell, _) if cell.leads_to_end())
    }

    fn concern(&self) -> Concern {
        match self {
            Self::Set(None, cell, _) => Concern::SharedCell(cell.to_string()),
            Self::End => Concern::EndsGame,
            Self::Set(..) | Self::Roll(_) => Concern::Usual,
        }
    }
}

impl<C: Cell> FromStr for PencilMove<C> {
    type Err = NotationError;

    fn from_str(line: &str) -> Result<Self, NotationError> {
        Words::parse(line, |words| {
            if words.accept("roll") {
                return words.faces().map(Self::Roll);
            }
            if words.accept("end") {
                return Ok(Self::End);
            }
            let mut seat = None;
            if !words.accept("set") {
                seat = Some(words.seat(&["set", "roll", "end"])?);
                words.expect("set")?;
            }
            Ok(Self::Set(seat, words.need(Expected::Cell, C::from_name)?, read_value(words)?))
        })
    }
}

fn read_value(words: &mut Words) -> Result<Value, NotationError> {
    if words.is_at_text() {
        return words.text().map(Value::Text);
    }
    if words.accept("x") {
        return Ok(Value::Cross);
    }
    words.need(Expected::CellValue, digits).map(Value::Number)
}

impl<C: Cell> Display for PencilMove<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set(Some(seat), cell, value) => write!(f, "{seat} set {cell} {value}"),
            Self::Set(None, cell, value) => write!(f, "set {cell} {value}"),
            Self::Roll(faces) => write_roll(f, faces),
            Self::End => f.write_str("end"),
        }
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Cross => f.write_str("X"),
            Self::Text(text) => write_text(f, text),
        }
    }
}
