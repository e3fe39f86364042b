//! What a dialog can ask.

use super::editors::Editing;
use crate::games::monster_lands::my_box::Card;
use crate::games::monster_lands::rules::{Ability, Affinity, Building, Offer, SheetCell};
use crate::rules::Seat;

pub enum Question {
    WhatToWrite(Seat, SheetCell),
    Rates,
    TileDrawn,
    TileNumbers(Ability),
    Purchase {
        offer: Offer,
        by_gate: bool,
    },
    Weapons,
    Roster,
    /// The one with this id on the clan's cards, or a new one.
    Mercenary(Option<u32>),
    ForBox(Editing),
    /// Puts the foe of the clan's latest battle in the box.
    KeepFoe(Box<Card>),
    Action,
    LandAffinity,
    /// Of the mercenary who settles a Land of this affinity.
    SettlerAffinity(Affinity),
    GateBuilding,
    GatePrice(Building),
    TrophyPoints,
}
