//! What a table's journal holds. It is stored data: a field may be added, and none may change its meaning.

use serde::{Deserialize, Serialize};

use crate::play::{Header, Moves, Notes, PhoneId, Sitter};
use crate::rules::{Seat, told_apart};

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
    /// Told with it, as a save has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_seeds: Vec<String>,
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
    /// The whole game is.
    pub assisted: bool,
    /// The numbers of the seats that have had help in a contest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assisted_seats: Vec<usize>,
    /// The host allows hints, which matters only in a contest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
    /// The code of the next game's table.
    pub rematch: Option<String>,
    /// The id of the group that it was opened for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
}

/// What a table is, where its players do not wait for each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// The table that they share, with the phones that have played to the earliest ending so far.
    Own { finished: Vec<PhoneId> },
    /// One phone's sheet at such a table.
    Sheet,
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
    pub(super) fn new(seq: Seq, at: &str, phone: PhoneId, change: Change) -> Self {
        Self {
            seq,
            at: at.to_owned(),
            phone,
            id: None,
            topics: Vec::new(),
            change,
            seed: None,
            earlier_seeds: Vec::new(),
        }
    }

    pub(super) fn tell_seeds(&self, notes: &mut Notes) {
        if self.seed.is_some() {
            notes.seed.clone_from(&self.seed);
            notes.earlier_seeds = Some(self.earlier_seeds.clone()).filter(|seeds| !seeds.is_empty());
        }
    }

    /// Whether it rolls, turns the round or plays for the table, which changes what everyone's main button does.
    pub fn moves_table_on(&self) -> bool {
        self.topics.iter().any(|topic| matches!(topic, Topic::Round | Topic::Dice | Topic::TableMove))
    }

    pub fn has_servers_dice(&self) -> bool {
        matches!(&self.change, Change::Played { moves, .. } if moves.iter().any(|(_, by_app)| *by_app))
    }
}

impl Change {
    /// The ledger has checked that it fits these moves.
    pub(super) fn apply_to(&self, moves: &mut Moves) {
        match *self {
            Self::Opened { .. } | Self::Arranged(_) => {}
            Self::Played { moves: ref played, .. } => moves.extend_from_slice(played),
            Self::Undone { from, count } => drop(moves.drain(from..from + count)),
            Self::Corrected { from, moves: ref played } => drop(moves.splice(from.., played.clone())),
        }
    }
}

impl Arrangement {
    pub(super) fn apply_to(&self, header: &mut Header) {
        header.set_seats(self.seats.clone());
        self.write_in(&mut header.notes);
    }

    pub(super) fn write_in(&self, notes: &mut Notes) {
        (notes.real_dice, notes.assisted) = (Some(self.real_dice), self.assisted.then_some(true));
        notes.assisted_seats = Some(self.assisted_seats.clone()).filter(|seats| !seats.is_empty());
    }

    pub(super) fn mark_assisted(&mut self, seat: Seat) {
        if let Err(place) = self.assisted_seats.binary_search(&(seat.index() + 1)) {
            self.assisted_seats.insert(place, seat.index() + 1);
        }
    }

    /// The later seats move up, and their marks with them.
    pub(super) fn remove_seat(&mut self, index: usize) {
        self.seats.remove(index);
        self.assisted_seats.retain(|number| *number != index + 1);
        self.assisted_seats.iter_mut().filter(|number| **number > index + 1).for_each(|number| *number -= 1);
    }

    /// A name for the seat at this place, with a number if another seat has it.
    pub fn name_apart(&self, index: usize, name: String) -> String {
        if name.is_empty() {
            return name;
        }
        let mut names: Vec<_> = self.seats.iter().map(|sitter| sitter.name.clone()).collect();
        names[index] = name;
        told_apart(names, &|place| place == index).swap_remove(index)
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
