//! What the numbers and cells are called.

use super::abilities::ability_label;
use crate::rules::Keyword;
use crate::rules::monster_lands::{Ability, DieKind, Figure, Rate, SheetCell, Stat, Weapon};
use crate::rules::pencil::Value;
use crate::words::{NamedCell, capitalized};

pub fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Glory => "Glory",
        Stat::Reputation => "Reputation",
        Stat::Gold => "Gold",
        Stat::Trophies => "Trophies",
        Stat::Tokens => "Defense tokens",
        Stat::Traps => "Traps",
        Stat::Potions => "Potions",
        Stat::Venoms => "Venoms",
        Stat::Mercenaries => "Mercenaries",
        Stat::Lands => "Lands",
        Stat::ExtraDice => "Extra dice",
        Stat::GateUsed => "Second Gate used",
        Stat::LinkUsed => "Affinity Link used",
        Stat::HanabayOut => "Hanabay on a Path",
        Stat::Weapon => "Stored weapon",
        Stat::Worn => "Stored weapon worn",
    }
}

pub fn figure_name(figure: Figure) -> &'static str {
    match figure {
        Figure::Strength => "Strength dice",
        Figure::Magic => "Magic dice",
        Figure::Persuasion => "Persuasion dice",
        Figure::Bonus => "Other bonuses",
        Figure::Venoms => "Venoms",
        Figure::VenomBonus => "Each venom adds",
        Figure::Traps => "Traps",
        Figure::Tokens => "Defense tokens",
        Figure::Cancels => "Other hits cancelled",
        Figure::Robbed => "Ammo dice stolen from you",
        Figure::Attack => "Attack dice",
        Figure::Warded => "Attack dice removed by Magic",
        Figure::Capture => "Capture at",
        Figure::Kill => "Kill at",
        Figure::Conquer => "Conquer at",
        Figure::Glory => "Glory won",
        Figure::Reputation => "Reputation won",
        Figure::Gold => "Gold won",
        Figure::Trophy => "Trophy points",
        Figure::Price => "Price",
        Figure::Ammo => "Ammo dice, new",
        Figure::Defense => "Defense, new",
        Figure::WornAmmo => "Ammo dice, worn",
        Figure::WornDefense => "Defense, worn",
    }
}

pub fn rate_name(rate: Rate) -> String {
    match rate {
        Rate::Gold => "Gold for 1 point".to_owned(),
        Rate::Icons1 => "Points for 1 icon".to_owned(),
        Rate::Icons6 => "Points for 6 or more icons".to_owned(),
        _ => format!("Points for {} icons", rate.index()),
    }
}

pub fn die_name(kind: DieKind) -> String {
    if kind == DieKind::Ammo { "Ammunition".to_owned() } else { capitalized(kind.word()) }
}

pub fn weapon_name(weapon: Weapon) -> String {
    format!("{} {}, {}", weapon.ability, ability_label(weapon.ability), weapon.side)
}

/// A chance as a percentage that never rounds to a certainty.
pub fn percent(chance: f64) -> String {
    const EXACT: f64 = 1e-12;
    match (chance * 1000.0).round() as u32 {
        _ if chance < EXACT => "0%".to_owned(),
        _ if chance > 1.0 - EXACT => "100%".to_owned(),
        0 => "<0.1%".to_owned(),
        1000.. => ">99.9%".to_owned(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

impl NamedCell for SheetCell {
    fn name(&self) -> String {
        match self {
            Self::Stat(stat) => stat_name(*stat).to_owned(),
            Self::MercenaryIcons(affinity) => format!("{affinity} icons on mercenaries"),
            Self::LandIcons(affinity) => format!("{affinity} icons on Lands"),
            Self::Rate(rate) => rate_name(*rate),
        }
    }

    fn show(&self, value: &Value) -> String {
        if *self != Self::Stat(Stat::Weapon) {
            return value.to_string();
        }
        let weapon = Ability::weapon_numbered(value.number());
        weapon.map_or("None".to_owned(), |weapon| format!("{weapon} {}", ability_label(weapon)))
    }
}

/// The expansion's rules in brief, for the printed pages.
pub const REMINDER: &[(&str, &str)] = &[
    (
        "Heavy weapons",
        "One is on offer at the Lodge; buy it like a trap and draw another. A clan stores one. Send it out with its mercenary.",
    ),
    (
        "Two uses",
        "The first turns it worn and the second discards it. In one battle it may defend once (no ability) and attack once (its ability is compulsory).",
    ),
    (
        "Five players",
        "Second Gate: once a round, use a full building with a Strength or Magic die, with no discount. Affinity Link: once, settle a Land with a mercenary of another affinity.",
    ),
    ("End", "After the last round (6, or 5 in the shorter variant), or a round that ends with a clan on 30 Glory."),
];
