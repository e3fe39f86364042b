//! What a card is known by, in a box and in a game. Two cards may have the same numbers, and a name may change.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::moves::Refusal;
use crate::rules::{digits, require};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardId(pub u32);

/// The card of a monster or a Land, as a game notes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoeCard {
    pub id: CardId,
    pub name: String,
}

impl CardId {
    pub const MOST: i32 = i32::MAX;

    /// That of a card which has been given none. Files leave it unwritten, so this must never change.
    pub fn of_name(name: &str) -> Self {
        let fnv = name.bytes().fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Self(fnv & Self::MOST as u32)
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        digits(word).filter(|number| *number <= Self::MOST as u32).map(Self)
    }

    /// The id as it has to be written beside this name.
    pub fn unless_given_by(self, name: &str) -> Option<Self> {
        (self != Self::of_name(name)).then_some(self)
    }

    /// This id, or else the next that is free.
    #[must_use]
    pub fn or_next_free(mut self, is_taken: impl Fn(Self) -> bool) -> Self {
        while is_taken(self) {
            self.0 = self.0.wrapping_add(1) & Self::MOST as u32;
        }
        self
    }
}

impl Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    require(name.chars().count() <= LONGEST_NAME, Refusal::NameTooLong(LONGEST_NAME))
}
