//! The expansion's 31 abilities, and the heavy weapon tiles that carry nine of them.

use super::battle::{Figure, Figures};
use crate::rules::{Keyword, keywords};

keywords! {
    /// Numbered as in the rules page: weapons, monsters, talents, Lands, equipment and tricks.
    Ability {
        W1 = "W1", W2 = "W2", W3 = "W3", W4 = "W4", W5 = "W5", W6 = "W6", W7 = "W7", W8 = "W8", W9 = "W9",
        M1 = "M1", M2 = "M2", M3 = "M3", M4 = "M4", M5 = "M5",
        T1 = "T1", T2 = "T2", T3 = "T3", T4 = "T4", T5 = "T5", T6 = "T6", T7 = "T7", T8 = "T8", T9 = "T9",
        L1 = "L1", L2 = "L2", L3 = "L3",
        E1 = "E1", E2 = "E2", E3 = "E3",
        K1 = "K1", K2 = "K2",
    }
}

keywords! {
    Family { Weapon = "W", Monster = "M", Talent = "T", Land = "L", Equipment = "E", Trick = "K" }
}

keywords! {
    Side { New = "new", Worn = "worn" }
}

/// A set of abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities(u32);

/// A tile in play. There is one kind of tile for each weapon ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub ability: Ability,
    pub side: Side,
}

/// The numbers printed on a tile, which players enter: the figures in [`Tile::FIGURES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(pub Figures);

impl Ability {
    pub fn family(self) -> Family {
        Family::from_word(&self.word()[..1]).unwrap_or(Family::Trick)
    }

    pub fn of(family: Family) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |ability| ability.family() == family)
    }

    /// The weapon that a number in a sheet's cell stands for, from 1.
    pub fn weapon_numbered(number: u16) -> Option<Self> {
        Self::of(Family::Weapon).nth(number.checked_sub(1)?.into())
    }
}

impl Abilities {
    pub fn has(self, ability: Ability) -> bool {
        self.0 & 1 << ability.index() != 0
    }

    pub fn set(&mut self, ability: Ability, present: bool) {
        self.0 = self.0 & !(1 << ability.index()) | u32::from(present) << ability.index();
    }

    pub fn iter(self) -> impl Iterator<Item = Ability> {
        Ability::all().filter(move |ability| self.has(*ability))
    }
}

impl Weapon {
    /// The number in its ability's text, on the side that shows.
    pub fn amount(self) -> i32 {
        let (new, worn) = match self.ability {
            Ability::W2 => (2, 1),
            Ability::W3 | Ability::W5 => (3, 2),
            Ability::W4 => (12, 6),
            Ability::W6 => (1, 1),
            Ability::W7 => (4, 2),
            Ability::W8 => (7, 2),
            Ability::W9 => (8, 4),
            _ => (0, 0),
        };
        if self.side == Side::New { new } else { worn }
    }

    /// What firing it adds to the Glory of a kill or a capture.
    pub fn glory(self) -> i32 {
        if self.ability == Ability::W7 { self.amount() } else { 0 }
    }

    /// What an activation leaves: the worn side, or nothing.
    pub fn after_use(self) -> Option<Self> {
        (self.side == Side::New).then_some(Self { side: Side::Worn, ..self })
    }
}

impl Tile {
    pub const FIGURES: [Figure; 5] =
        [Figure::Price, Figure::Ammo, Figure::Defense, Figure::WornAmmo, Figure::WornDefense];

    pub fn ammo(self, side: Side) -> i32 {
        self.0[if side == Side::New { Figure::Ammo } else { Figure::WornAmmo }]
    }

    pub fn defense(self, side: Side) -> i32 {
        self.0[if side == Side::New { Figure::Defense } else { Figure::WornDefense }]
    }
}
