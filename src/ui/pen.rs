//! Each seat has a pen colour of its own.

use crate::rules::Seat;

/// The class that sets `--pen` to it.
pub fn pen_class(seat: Seat) -> String {
    format!("pen-{seat}")
}
