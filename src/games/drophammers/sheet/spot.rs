//! The things that can be tapped, and their names.

use std::fmt;

use crate::games::drophammers::rules::quest::LARGEST_PARTY;
use crate::games::drophammers::rules::{Ability, FoeId, SheetCell};
use crate::rules::pencil::Cell;
use crate::rules::{Keyword, Seat, digits};

const NEXT_PAGE: &str = "more-monsters";
const REFERENCE: &str = "abilities";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Cell(SheetCell),
    Ability(Ability),
    Foe(FoeId),
    /// A mark on the map, from 0.
    Mark(usize),
    /// It shows the monsters that there is no room for.
    NextPage,
    /// A dwarf on the road.
    Walker(Seat),
    /// It tells what every ability does.
    Reference,
}

impl Spot {
    /// Whether dice on it are seen on every dwarf's sheet.
    pub fn is_shared(self) -> bool {
        match self {
            Self::Cell(SheetCell::Square(square)) => square.is_shared(),
            Self::Ability(ability) => ability.is_shared(),
            other => matches!(other, Self::Foe(_)),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let index_after = |prefix| digits::<usize>(name.strip_prefix(prefix)?)?.checked_sub(1);
        SheetCell::from_name(name)
            .map(Self::Cell)
            .or(Ability::from_word(name).map(Self::Ability))
            .or(index_after("monster.").map(FoeId).map(Self::Foe))
            .or(index_after("mark.").map(Self::Mark))
            .or(index_after("party.").and_then(|index| Seat::all(LARGEST_PARTY).nth(index)).map(Self::Walker))
            .or((name == REFERENCE).then_some(Self::Reference))
            .or((name == NEXT_PAGE).then_some(Self::NextPage))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::Ability(ability) => write!(f, "{ability}"),
            Self::Foe(foe) => write!(f, "monster.{foe}"),
            Self::Mark(index) => write!(f, "mark.{}", index + 1),
            Self::Walker(seat) => write!(f, "party.{seat}"),
            Self::Reference => f.write_str(REFERENCE),
            Self::NextPage => f.write_str(NEXT_PAGE),
        }
    }
}
