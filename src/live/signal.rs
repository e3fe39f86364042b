//! What players show each other while they wait. None of it is in the journal, and none of it is free text.

use serde::{Deserialize, Serialize};

use super::refusal::{Fault, Refusal};
use super::request::MOST_MOVES_IN_A_TAP;
use super::table::Table;
use crate::msg;
use crate::play::PhoneId;
use crate::rules::{Seat, keywords, require};

const LONGEST_WORD: usize = 80;

keywords! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    Reaction { Cheer = "cheer", Thanks = "thanks", Laugh = "laugh", Gasp = "gasp", Ouch = "ouch", Ponder = "ponder" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    React(Reaction),
    /// At a cell on the sheet of the seat with this number.
    Point {
        seat: u8,
        cell: String,
    },
    /// It replaces the phone's last.
    Plan(Plan),
}

/// The moves that someone means to play once it is their turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub round: u32,
    pub moves: Vec<String>,
}

/// A signal as the streams have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signalled {
    pub phone: PhoneId,
    pub signal: Signal,
}

impl Signalled {
    pub const EVENT: &str = "signal";
}

impl Plan {
    pub const MOST_MOVES: usize = MOST_MOVES_IN_A_TAP;

    /// A phone keeps its own as the game's draft.
    pub fn read(draft: &str) -> Option<Self> {
        serde_json::from_str(draft).ok()
    }
}

impl Table {
    pub fn check_signal(&self, phone: PhoneId, signal: &Signal) -> Result<(), Refusal> {
        require(self.arrangement().is_seated(phone), Fault::Forbidden.because(msg!("live-only-watching")))?;
        let is_plain = |text: &String| {
            let is_of_notation = |byte: u8| byte.is_ascii_alphanumeric() || b" .-".contains(&byte);
            text.len() <= LONGEST_WORD && text.bytes().all(is_of_notation)
        };
        let is_sound = match signal {
            Signal::React(_) => true,
            Signal::Point { seat, cell } => {
                let seats = self.session.header().seats().len();
                Seat::from_number(*seat).is_some_and(|seat| seat.index() < seats) && is_plain(cell)
            }
            Signal::Plan(Plan { moves, .. }) => {
                let is_own = |notation: &String| is_plain(notation) && self.check_move(phone, notation).is_ok();
                moves.len() <= Plan::MOST_MOVES && moves.iter().all(is_own)
            }
        };
        require(is_sound, Fault::Unreadable.because(msg!("server-bad-signal")))
    }
}
