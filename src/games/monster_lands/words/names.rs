//! What the numbers, abilities and cells are called.

use crate::games::monster_lands::rules::odds::Prospect;
use crate::games::monster_lands::rules::{
    Abilities, Ability, Affinity, Battle, Campaign, Figure, Foe, Goal, Mercenary, Rate, Roster, SheetCell, Stat, Weapon,
};
use crate::msg;
use crate::rules::Keyword;
use crate::rules::pencil::Value;
use crate::words::{Arg, Message, NamedCell};

pub fn stat_name(stat: Stat) -> Message {
    msg!("monster-lands-stat", stat)
}

pub fn figure_name(figure: Figure) -> Message {
    msg!("monster-lands-figure", figure)
}

pub fn rate_name(rate: Rate) -> Message {
    match rate {
        Rate::Gold => msg!("monster-lands-gold-rate"),
        _ => msg!("monster-lands-icons-rate", icons = rate.index()),
    }
}

pub fn affinity_title(affinity: Affinity) -> Message {
    msg!("monster-lands-affinity-title", affinity)
}

/// A few words on what it does. Its code is for the notation alone.
pub fn ability_label(ability: Ability) -> Message {
    msg!("monster-lands-ability-label", ability)
}

pub fn ability_effect(ability: Ability) -> Message {
    msg!("monster-lands-ability-effect", ability)
}

pub fn weapon_name(Weapon { ability, side }: Weapon) -> Message {
    msg!("monster-lands-weapon", ability, side)
}

/// A foe that has no name goes by its values.
pub fn foe_name(Battle { foe, figures, .. }: &Battle) -> Message {
    match (foe, figures[Figure::Capture], figures[Figure::Kill]) {
        (Foe::Land, ..) => msg!("monster-lands-target-land", conquer = figures[Figure::Conquer]),
        (Foe::Monster, 0, kill) => msg!("monster-lands-target-kill", kill),
        (Foe::Monster, capture, kill) => msg!("monster-lands-target-capture", capture, kill),
    }
}

/// What the game has been told that a tile is called, or else what it does.
pub fn tile_name(game: &Campaign, weapon: Ability) -> Arg {
    match game.lodge().tile_name(weapon) {
        "" => ability_label(weapon).into(),
        given => given.to_owned().into(),
    }
}

/// The name of the one at this place in the roster, unless it has none.
pub fn given_name(roster: &Roster, position: usize) -> Option<String> {
    Some(roster.mercenaries.get(position)?.name.clone()).filter(|name| !name.trim().is_empty())
}

/// One with no name goes by a number, which it keeps when another leaves.
pub fn mercenary_number(roster: &Roster, position: usize) -> u32 {
    roster.id_at(position).unwrap_or_default() + 1
}

pub fn mercenary_name(roster: &Roster, position: usize) -> String {
    let number = mercenary_number(roster, position);
    given_name(roster, position).unwrap_or_else(|| msg!("monster-lands-unnamed-mercenary", number).text())
}

/// Its dice, talents and equipment, in a line.
pub fn mercenary_facts(Mercenary { dice, abilities, .. }: &Mercenary) -> String {
    let counts = Mercenary::DICE.into_iter().map(|figure| (figure, dice[figure]));
    facts(counts.filter(|(_, count)| *count > 0), *abilities)
}

/// Some of a card's numbers and its abilities, in a line.
pub fn facts(numbers: impl Iterator<Item = (Figure, i32)>, abilities: Abilities) -> String {
    let numbers = numbers.map(|(figure, number)| msg!("monster-lands-card-figure", figure, number));
    numbers.chain(abilities.iter().map(ability_label)).map(String::from).collect::<Vec<_>>().join(" · ")
}

/// `None` is a loss.
pub fn outcome_name(outcome: Option<Goal>) -> Message {
    outcome.map_or(msg!("monster-lands-lost"), |goal| msg!("monster-lands-declare", goal))
}

/// A chance as a percentage that never rounds to a certainty.
pub fn percent(chance: f64) -> Message {
    match (chance * 1000.0).round() as u32 {
        _ if chance <= 0.0 => msg!("monster-lands-percent-exact", whole = 0),
        _ if chance >= 1.0 => msg!("monster-lands-percent-exact", whole = 100),
        0 => msg!("monster-lands-percent-near-none"),
        1000.. => msg!("monster-lands-percent-near-all"),
        tenths => in_tenths(tenths),
    }
}

/// A lower bound is rounded down. One of 0 or 1 is exact, since rerolls reach no total that a first roll cannot.
pub fn goal_chance(prospect: &Prospect) -> Message {
    let (goal, chance) = (prospect.goal, prospect.chance());
    let (at_least, chance) = match (chance * 1000.0) as u32 {
        _ if !prospect.is_lower_bound || chance <= 0.0 || chance >= 1.0 => (false, percent(chance)),
        0 => (false, msg!("monster-lands-percent-above-none")),
        tenths => (true, in_tenths(tenths.min(999))),
    };
    msg!("monster-lands-goal-chance", goal, at_least, chance)
}

fn in_tenths(tenths: u32) -> Message {
    msg!("monster-lands-percent", whole = tenths / 10, tenths = tenths % 10)
}

impl NamedCell for SheetCell {
    fn name(&self) -> Message {
        match *self {
            Self::Stat(stat) => stat_name(stat),
            Self::MercenaryIcons(affinity) => msg!("monster-lands-mercenary-icons", affinity),
            Self::LandIcons(affinity) => msg!("monster-lands-land-icons", affinity),
            Self::Rate(rate) => rate_name(rate),
        }
    }

    fn show(&self, value: &Value) -> Arg {
        match self {
            Self::Stat(Stat::Weapon) => {
                Ability::weapon_numbered(value.number()).map_or(msg!("none"), ability_label).into()
            }
            _ => value.to_string().into(),
        }
    }
}
