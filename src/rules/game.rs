//! What every game offers to the shared layers above it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::{Face, NotationError, Seat, Start, StartError};

/// A game's state. It changes only through [`Game::apply`], so a list of moves is the whole game.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Move: Move;
    /// Why a move is not allowed.
    type Refusal: Debug;
    /// Something that a move caused, beyond what its notation says.
    type Event;

    /// Whether one seat's moves can be taken back without touching the others'.
    const INDEPENDENT_SEATS: bool;
    /// The ways in which it can end for all its players together. With none, the highest score wins.
    const SHARED_ENDINGS: &'static [Verdict] = &[];

    fn new(start: &Start) -> Result<Self, StartError>;

    /// Plays a move. This alone decides legality, and a refusal changes nothing.
    fn apply(&mut self, mv: &Self::Move, events: &mut Events<Self::Event>) -> Result<(), Self::Refusal>;

    /// The chance move that may be played now.
    fn awaited(&self) -> Option<Chance>;

    /// Whether the awaited roll carries on from the move just made, so that with the app's dice one tap plays both.
    fn rolls_on(&self) -> bool {
        false
    }

    /// The seat whose own move called for the awaited roll, as a reroll does.
    fn roller(&self) -> Option<Seat> {
        None
    }

    /// Every seat's legal moves. A game may leave out those that carry typed numbers.
    fn legal(&self) -> Vec<Self::Move>;

    /// The legal moves that leave their seat nothing to decide, which the app plays for it.
    fn forced(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    fn scores(&self) -> Vec<i32>;

    /// The round in play, from 1, or 0 before the first.
    fn round(&self) -> u32;

    fn is_over(&self) -> bool;

    /// How a finished game went, or `None` if the highest score wins.
    fn verdict(&self) -> Option<Verdict> {
        None
    }
}

/// An ending that the scores do not decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The players lost together.
    Lost,
    /// They reached the end, short of a full win.
    Completed,
    Won,
    /// A number that the scores depend on has not been entered.
    Unscored,
}

/// A move, which prints as its notation and parses back from it.
pub trait Move: Clone + Debug + PartialEq + Display + FromStr<Err = NotationError> {
    fn role(&self) -> Role;

    /// The faces of a roll of ordinary dice; none for any other move.
    fn faces(&self) -> &[Face];

    /// Whether it says what any dice show, which a player may do only with real ones.
    fn is_roll(&self) -> bool {
        !self.faces().is_empty()
    }

    /// The seat that decides on this move by itself. If it has a bot, the move is the bot's to make.
    fn chooser(&self) -> Option<Seat> {
        if let Role::Seat(seat) = self.role() { Some(seat) } else { None }
    }

    /// Whether the tap that plays this move also plays the seat's next one.
    fn leads_on(&self) -> bool {
        false
    }

    fn concern(&self) -> Concern {
        Concern::Usual
    }
}

/// What a move means to players on other phones, beyond whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    Usual,
    /// It gives up, or ends the game before the rules would.
    EndsGame,
    /// It passes up the reactions that some seats have.
    DeclinesReactions,
    /// It writes in the cell of this name on a shared sheet.
    SharedCell(String),
    /// It takes what is on offer to all.
    TakesOffer,
    ChangesOffer,
    /// It means the same after a friend has rolled.
    AnyRound,
}

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Seat(Seat),
    /// The players together.
    Table,
    /// A roll of this many dice, or a draw, which counts as one.
    Chance(usize),
}

/// What the rules wait for chance to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chance {
    /// This many dice, answered by `roll` and their faces.
    Dice(usize),
    /// Dice with these numbers of sides, answered by `roll` and the side that each shows, from 1.
    Sided(Vec<u8>),
    /// One of these equally likely things, answered by `draw` and its name.
    Draw(Vec<&'static str>),
}

/// Collects what a move caused. Simulations ignore events, and then pay nothing for them.
#[derive(Debug)]
pub struct Events<E>(Option<Vec<E>>);

impl<E> Events<E> {
    pub fn kept() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn ignored() -> Self {
        Self(None)
    }

    pub fn push(&mut self, event: E) {
        if let Some(kept) = &mut self.0 {
            kept.push(event);
        }
    }

    pub fn into_vec(self) -> Vec<E> {
        self.0.unwrap_or_default()
    }
}

/// Refuses unless the condition holds.
pub fn require<R>(holds: bool, otherwise: R) -> Result<(), R> {
    if holds { Ok(()) } else { Err(otherwise) }
}
