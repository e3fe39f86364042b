//! Sentences for pencil mode, in any game.

use super::{LogLine, Narrated, capitalized, list};
use crate::rules::pencil::{Cell, Marks, Pencil, PencilMove, PencilRefusal, Takes, Value};

/// A cell as players would call it.
pub trait NamedCell {
    fn name(&self) -> String;

    /// A value as players would call it in this cell.
    fn show(&self, value: &Value) -> String {
        value.to_string()
    }
}

impl<M: Marks<Cell: NamedCell>> Narrated for Pencil<M> {
    fn explain(&self, refusal: &PencilRefusal, _: &[String]) -> String {
        match refusal {
            PencilRefusal::NoSuchSeat(seat) => format!("There is no seat {seat} in this game."),
            PencilRefusal::CellNeedsSeat => "That cell is on a player's sheet, so the move starts with a seat.".into(),
            PencilRefusal::CellIsShared => "That cell is on the shared sheet, so the move takes no seat.".into(),
            PencilRefusal::OutOfRange(Takes::UpTo(most)) => format!("That cell takes a number from 0 to {most}."),
            PencilRefusal::OutOfRange(Takes::NumberOrCross(range)) => {
                format!("That cell takes {} to {}, X, or 0 for empty.", range.start(), range.end())
            }
            PencilRefusal::OutOfRange(Takes::Text(longest)) => {
                format!("That cell takes up to {longest} characters, in quotes.")
            }
            PencilRefusal::DiceCount(range) if range.start() == range.end() => {
                format!("A roll has {} dice.", range.start())
            }
            PencilRefusal::DiceCount(range) => format!("A roll has {} to {} dice.", range.start(), range.end()),
            PencilRefusal::AlreadyEnded => "The game has already been ended.".into(),
        }
    }

    fn narrate(&self, mv: &Self::Move, _: &[()], _: &[String]) -> Vec<LogLine> {
        vec![match mv {
            PencilMove::Set(seat, cell, value) => {
                let what = match (value, cell.takes()) {
                    (Value::Number(0), Takes::UpTo(1) | Takes::NumberOrCross(_)) => "erased".to_owned(),
                    (_, Takes::UpTo(1)) => "marked".to_owned(),
                    _ => cell.show(value),
                };
                LogLine { seat: *seat, text: format!("{}: {what}.", capitalized(cell.name())) }
            }
            PencilMove::Roll(faces) => LogLine::table(format!("Rolled {}.", list(faces, "and"))),
            PencilMove::End => LogLine::table("The game is over."),
        }]
    }
}
