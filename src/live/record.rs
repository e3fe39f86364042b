//! What a table's journal holds. It is stored data: a field may be added, and none may change its meaning.

use serde::{Deserialize, Serialize};

use crate::play::{Header, Moves, PhoneId, Sitter};
use crate::rules::Seat;

/// A record's place in the journal, from 1.
pub type Seq = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub seq: Seq,
    /// The server's time, in ISO 8601.
    pub at: String,
    pub phone: PhoneId,
    /// That of the command which made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Commands about these, made before their sender saw this record, may be stale.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub topics: Vec<Topic>,
    pub change: Change,
    /// Told by the record that ends the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}

/// `from` is a position in the game's log, counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The first record. `save` is the text of the game as it came.
    Opened {
        save: String,
        arrangement: Arrangement,
    },
    /// Each move is given with whether the server rolled it.
    Played {
        from: usize,
        moves: Moves,
    },
    Undone {
        from: usize,
        count: usize,
    },
    /// A real die was put right. These moves replace the log from its roll on.
    Corrected {
        from: usize,
        moves: Moves,
    },
    Arranged(Arrangement),
}

/// All that can change at a table, other than its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub seats: Vec<Sitter>,
    pub host: PhoneId,
    /// The phones wait for the host to start.
    pub in_lobby: bool,
    pub real_dice: bool,
    pub assisted: bool,
    /// The code of the next game's table.
    pub rematch: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Round,
    Dice,
    Offer,
    TableMove,
    Cell(String),
    /// Which seat a number means.
    Seats,
}

impl Record {
    /// Whether it rolls, turns the round or plays for the table, which changes what everyone's main button does.
    pub fn moves_table_on(&self) -> bool {
        self.topics.iter().any(|topic| matches!(topic, Topic::Round | Topic::Dice | Topic::TableMove))
    }

    pub fn has_servers_dice(&self) -> bool {
        matches!(&self.change, Change::Played { moves, .. } if moves.iter().any(|(_, by_app)| *by_app))
    }
}

impl Arrangement {
    pub(super) fn apply_to(&self, header: &mut Header) {
        header.set_seats(self.seats.clone());
        (header.notes.real_dice, header.notes.assisted) = (Some(self.real_dice), self.assisted.then_some(true));
    }

    pub fn holder(&self, seat: Seat) -> Option<PhoneId> {
        self.seats.get(seat.index())?.phone
    }

    pub fn seats_of(&self, phone: PhoneId) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(move |seat| self.holder(*seat) == Some(phone))
    }

    pub fn is_seated(&self, phone: PhoneId) -> bool {
        self.seats_of(phone).next().is_some()
    }
}
