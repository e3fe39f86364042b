//! The clan sheets, as marks and as named cells.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::abilities::{Ability, Side, Weapon};
use super::battle::Affinity;
use super::campaign::{Campaign, Forge};
use super::scoring::{Rate, Rates};
use crate::rules::pencil::{Cell, Marked, Marks, Takes, Value};
use crate::rules::{By, Game, Keyword, Seat, Start, StartError, Verdict, keywords};

const LARGEST_STAT: u16 = 999;

keywords! {
    /// A number on a clan's sheet.
    Stat {
        Glory = "glory", Reputation = "reputation", Gold = "gold", Trophies = "trophies",
        Tokens = "tokens", Traps = "traps", Potions = "potions", Venoms = "venoms",
        Mercenaries = "mercenaries", Lands = "lands",
        /// Dice gained for this round only.
        ExtraDice = "extra-dice",
        GateUsed = "gate-used", LinkUsed = "link-used", HanabayOut = "hanabay-out",
        /// The stored weapon's ability, from 1, or 0 for none.
        Weapon = "weapon",
        Worn = "worn",
    }
}

keywords! {
    Place { Land = "land", Entrance = "entrance" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clan {
    pub stats: By<Stat, u16, 16>,
    /// The affinity icons on its mercenaries, and on its Lands.
    pub mercenary_icons: By<Affinity, u16, 5>,
    pub land_icons: By<Affinity, u16, 5>,
}

/// A weapon that is out with a mercenary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// It stays the same when Paths are renumbered.
    pub id: u32,
    pub place: Place,
    pub weapon: Weapon,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheets {
    pub clans: Vec<Clan>,
    pub rates: Rates,
    pub forge: Forge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetCell {
    Stat(Stat),
    MercenaryIcons(Affinity),
    LandIcons(Affinity),
    /// Shared by the table.
    Rate(Rate),
}

impl Clan {
    pub fn stored(&self) -> Option<Weapon> {
        let ability = Ability::weapon_numbered(self.stats[Stat::Weapon])?;
        Some(Weapon { ability, side: if self.stats[Stat::Worn] > 0 { Side::Worn } else { Side::New } })
    }

    /// Puts a weapon in the store, or empties it, and hands back what was there.
    pub(super) fn store(&mut self, weapon: Option<Weapon>) -> Option<Weapon> {
        let before = self.stored();
        self.stats[Stat::Weapon] = weapon.map_or(0, |weapon| weapon.ability.index() as u16 + 1);
        self.stats[Stat::Worn] = weapon.is_some_and(|weapon| weapon.side == Side::Worn).into();
        before
    }

    /// Changes a number, within its range.
    pub(super) fn add(&mut self, stat: Stat, amount: i32) {
        self.stats[stat] = (i32::from(self.stats[stat]) + amount).clamp(0, SheetCell::Stat(stat).most().into()) as u16;
    }
}

impl SheetCell {
    pub fn all() -> impl Iterator<Item = Self> {
        let icons = Affinity::all().flat_map(|affinity| [Self::MercenaryIcons(affinity), Self::LandIcons(affinity)]);
        Stat::all().map(Self::Stat).chain(icons).chain(Rate::all().map(Self::Rate))
    }

    pub const fn most(self) -> u16 {
        match self {
            Self::Stat(Stat::GateUsed | Stat::LinkUsed | Stat::HanabayOut | Stat::Worn) => 1,
            Self::Stat(Stat::Weapon) => 9,
            Self::Stat(_) => LARGEST_STAT,
            Self::MercenaryIcons(_) | Self::LandIcons(_) | Self::Rate(_) => 99,
        }
    }
}

impl Cell for SheetCell {
    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|cell| cell.to_string().eq_ignore_ascii_case(name))
    }

    fn takes(self) -> Takes {
        Takes::UpTo(self.most())
    }

    fn is_shared(self) -> bool {
        matches!(self, Self::Rate(_))
    }
}

impl Display for SheetCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stat(stat) => write!(f, "{stat}"),
            Self::MercenaryIcons(affinity) => write!(f, "mercenaries.{affinity}"),
            Self::LandIcons(affinity) => write!(f, "lands.{affinity}"),
            Self::Rate(rate) => write!(f, "{rate}"),
        }
    }
}

impl Sheets {
    /// A cell's number, or `None` for a rate that has not been entered.
    pub fn get(&self, seat: Seat, cell: SheetCell) -> Option<u16> {
        let clan = self.clans.get(seat.index())?;
        match cell {
            SheetCell::Stat(stat) => Some(clan.stats[stat]),
            SheetCell::MercenaryIcons(affinity) => Some(clan.mercenary_icons[affinity]),
            SheetCell::LandIcons(affinity) => Some(clan.land_icons[affinity]),
            SheetCell::Rate(rate) => self.rates[rate],
        }
    }
}

impl Marks for Sheets {
    type Cell = SheetCell;

    const DICE: RangeInclusive<usize> = 1..=30;

    /// The sheets with the starting kit on them.
    fn blank(start: &Start) -> Result<Self, StartError> {
        Campaign::new(start).map(|campaign| campaign.marks())
    }

    fn set(&mut self, seat: Option<Seat>, cell: SheetCell, value: &Value) {
        let clan = &mut self.clans[seat.unwrap_or(Seat::FIRST).index()];
        match cell {
            SheetCell::Stat(stat) => clan.stats[stat] = value.number(),
            SheetCell::MercenaryIcons(affinity) => clan.mercenary_icons[affinity] = value.number(),
            SheetCell::LandIcons(affinity) => clan.land_icons[affinity] = value.number(),
            SheetCell::Rate(rate) => self.rates[rate] = Some(value.number()),
        }
    }

    /// The kit's cells are written even at 0, since a new sheet starts with the kit in them.
    fn written(&self) -> Vec<(Option<Seat>, SheetCell, Value)> {
        let places = Seat::all(self.clans.len()).flat_map(|seat| SheetCell::all().map(move |cell| (seat, cell)));
        let written = |(seat, cell): (Seat, SheetCell)| {
            let number = self.get(seat, cell)?;
            let is_of_kit = matches!(cell, SheetCell::Stat(stat) if super::KIT_STATS.contains(&stat));
            let matters = if cell.is_shared() { seat == Seat::FIRST } else { number > 0 || is_of_kit };
            matters.then_some(((!cell.is_shared()).then_some(seat), cell, Value::Number(number)))
        };
        places.filter_map(written).collect()
    }

    fn scores(&self) -> Vec<i32> {
        self.clans.iter().map(|clan| self.score(clan)).collect()
    }

    fn verdict(&self) -> Option<Verdict> {
        (!self.has_rates()).then_some(Verdict::Unscored)
    }
}

impl Marked for Campaign {
    type Marks = Sheets;

    fn marks(&self) -> Sheets {
        self.sheets().clone()
    }

    /// A sheet has no Paths, so a clan with an empty store brings its first weapon home.
    fn settled_marks(&self) -> Sheets {
        let mut sheets = self.marks();
        for (clan, paths) in sheets.clans.iter_mut().zip(&self.paths).filter(|(clan, _)| clan.stored().is_none()) {
            clan.store(paths.first().map(|path| path.weapon));
        }
        sheets
    }
}
