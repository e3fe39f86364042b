//! What a game has to say about its own moves.

use super::message::Message;
use crate::rules::{Game, Seat};

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// Whose sheet it is about, if one seat's.
    pub seat: Option<Seat>,
    pub message: Message,
}

/// A game whose refusals and moves can be told. A player is named by their `Seat`, since names can change.
pub trait Narrated: Game {
    fn explain(&self, refusal: &Self::Refusal) -> Message;

    /// Tells a move that has just been applied.
    fn narrate(&self, mv: &Self::Move, events: &[Self::Event]) -> Vec<LogLine>;

    /// What the players must see to themselves if they go on in pencil from here, since no mark holds it.
    fn loose_ends(&self) -> Vec<Message> {
        Vec::new()
    }
}

impl LogLine {
    pub fn for_all(message: Message) -> Self {
        Self { seat: None, message }
    }

    pub fn of_seat(seat: Seat, message: Message) -> Self {
        Self { seat: Some(seat), message }
    }
}
