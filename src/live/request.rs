//! What a phone asks of its table.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::Seq;
use super::refusal::{Fault, Refusal};
use crate::msg;
use crate::play::{Occupant, to_json};

const LONGEST_ID: usize = 64;
const MOST_MOVES_IN_A_TAP: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The sender's own. Sent again, it gets the first answer.
    pub id: String,
    /// The last record that the sender had seen.
    pub after: Seq,
    pub ask: Ask,
}

/// Seats are given by their numbers, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// Exactly one move.
    Play(String),
    /// The moves of one tap, with whatever they leave only one option for, and any dice that they throw.
    Tap(Vec<String>),
    Roll(Yes),
    Undo(Yes),
    /// `roll` is a position in the log, and `die` one in that roll.
    Correct {
        roll: usize,
        die: usize,
        face: u8,
    },
    /// Owns up to a hint.
    Hint(Yes),
    Dice {
        real: bool,
    },
    Rename {
        seat: u8,
        name: String,
    },
    /// Ends its holder's right to a seat, and leaves it to a bot or to whoever takes it.
    Vacate {
        seat: u8,
        occupant: Occupant,
    },
    /// A seat for a bot, or for another person at the sender's phone.
    Add {
        name: String,
        occupant: Occupant,
    },
    Remove(u8),
    /// Makes this seat's phone the host.
    Host(u8),
    Start(Yes),
    Rematch(Yes),
}

/// The value `true`, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "bool", into = "bool")]
pub struct Yes;

impl Request {
    /// Reads a command's body, where the ask is one field beside `id` and `after`.
    pub fn read(body: &[u8]) -> Result<Self, Refusal> {
        let unreadable = |why| Refusal { fault: Fault::Unreadable, why };
        let fields: Map<String, Value> =
            serde_json::from_slice(body).map_err(|_| unreadable(msg!("live-body-not-an-object")))?;
        let id = fields.get("id").and_then(Value::as_str).filter(|id| (1..=LONGEST_ID).contains(&id.chars().count()));
        let id = id.ok_or(unreadable(msg!("live-body-id", longest = LONGEST_ID)))?.to_owned();
        let after = fields.get("after").and_then(Value::as_u64).ok_or(unreadable(msg!("live-body-after")))?;

        let mut asks = fields.into_iter().filter_map(|field| Ask::deserialize(Value::from_iter([field])).ok());
        match (asks.next(), asks.next()) {
            (Some(Ask::Tap(moves)), None) if !(1..=MOST_MOVES_IN_A_TAP).contains(&moves.len()) => {
                Err(unreadable(msg!("live-body-tap", most = MOST_MOVES_IN_A_TAP)))
            }
            (Some(ask), None) => Ok(Self { id, after: after.try_into().unwrap_or(Seq::MAX), ask }),
            _ => Err(unreadable(msg!("live-body-ask"))),
        }
    }

    pub fn to_body(&self) -> String {
        let ask = to_json(&self.ask);
        format!(r#"{{"id":{},"after":{},{}"#, to_json(&self.id), self.after, ask.trim_start_matches('{'))
    }
}

impl Ask {
    /// The moves that it plays, in notation.
    pub fn moves(&self) -> &[String] {
        match self {
            Self::Play(notation) => std::slice::from_ref(notation),
            Self::Tap(moves) => moves,
            _ => &[],
        }
    }
}

impl TryFrom<bool> for Yes {
    type Error = bool;

    fn try_from(value: bool) -> Result<Self, bool> {
        value.then_some(Self).ok_or(value)
    }
}

impl From<Yes> for bool {
    fn from(_: Yes) -> Self {
        true
    }
}
