//! What must be said beside a score that is compared with others.

use super::header::{Header, Mode};
use crate::msg;
use crate::rules::{Seat, keywords};
use crate::words::Message;

keywords! {
    Caveat { Assisted = "assisted", InPencil = "pencil", Both = "both" }
}

impl Caveat {
    /// For a solo game among others on the same dice. Pencil is worth a word only beside a refereed game.
    pub fn of_solo_game(header: &Header, is_any_refereed: bool) -> Option<Self> {
        match (header.is_assisted(), header.mode == Mode::Pencil && is_any_refereed) {
            (true, true) => Some(Self::Both),
            (true, false) => Some(Self::Assisted),
            (false, true) => Some(Self::InPencil),
            (false, false) => None,
        }
    }

    /// For a seat among the others of its game. What holds for all of them is said once, of the game.
    pub fn of_seat(header: &Header, seat: Seat) -> Option<Self> {
        (header.notes.assisted != Some(true) && header.is_seat_assisted(seat)).then_some(Self::Assisted)
    }

    pub fn message(self) -> Message {
        msg!("caveat", caveat = self)
    }
}

/// A name as a verdict has it, such as "Ada (assisted)".
pub fn with_caveat(name: &str, caveat: Option<Caveat>) -> String {
    caveat.map_or_else(|| name.to_owned(), |caveat| msg!("name-with-caveat", player = name, caveat).text())
}
