//! The log and the refusals of pencil mode, in any game.

use super::message::{Arg, Message, and};
use super::narration::{LogLine, Narrated};
use crate::msg;
use crate::rules::pencil::{Cell, Marks, Pencil, PencilMove, PencilRefusal, Takes, Value};

/// A cell as players would call it.
pub trait NamedCell {
    /// As it would stand in the middle of a sentence.
    fn name(&self) -> Message;

    /// A value as players would call it in this cell.
    fn show(&self, value: &Value) -> Arg {
        value.to_string().into()
    }

    /// The name as a heading or a label.
    fn title(&self) -> Message {
        msg!("cell-title", cell = self.name())
    }
}

impl<M: Marks<Cell: NamedCell>> Narrated for Pencil<M> {
    fn explain(&self, refusal: &PencilRefusal) -> Message {
        match refusal {
            PencilRefusal::NoSuchSeat(seat) => msg!("no-such-seat", seat = seat.index() + 1),
            PencilRefusal::CellNeedsSeat => msg!("pencil-cell-needs-seat"),
            PencilRefusal::CellIsShared => msg!("pencil-cell-is-shared"),
            PencilRefusal::OutOfRange(Takes::UpTo(most)) => msg!("pencil-takes-number", most = *most),
            PencilRefusal::OutOfRange(Takes::NumberOrCross(range)) => {
                msg!("pencil-takes-number-or-cross", least = *range.start(), most = *range.end())
            }
            PencilRefusal::OutOfRange(Takes::Text(longest)) => msg!("pencil-takes-text", longest = *longest),
            PencilRefusal::DiceCount(range) if range.start() == range.end() => {
                msg!("pencil-dice-count", count = *range.start())
            }
            PencilRefusal::DiceCount(range) => msg!("pencil-dice-range", least = *range.start(), most = *range.end()),
            PencilRefusal::AlreadyEnded => msg!("pencil-already-ended"),
        }
    }

    fn narrate(&self, mv: &Self::Move, _: &[()]) -> Vec<LogLine> {
        vec![match mv {
            PencilMove::Set(seat, cell, value) => {
                let message = match (value, cell.takes()) {
                    (Value::Number(0), Takes::UpTo(1) | Takes::NumberOrCross(_)) => {
                        msg!("cell-erased", cell = cell.name())
                    }
                    (_, Takes::UpTo(1)) => msg!("cell-marked", cell = cell.name()),
                    _ => msg!("cell-set", cell = cell.name(), value = cell.show(value)),
                };
                LogLine { seat: *seat, message }
            }
            PencilMove::Roll(faces) => LogLine::for_all(msg!("rolled", faces = and(faces.iter().copied()))),
            PencilMove::End => LogLine::for_all(msg!("game-over")),
        }]
    }
}
