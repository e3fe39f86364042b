//! What the things on the sheets and the map are called.

use crate::rules::Keyword;
use crate::rules::drophammers::quest::{ByParty, Day, Group, Mark, Power, Quest};
use crate::rules::drophammers::{Ability, Ending, FoeId, Journey, OWN_ROWS, SheetCell, Square, Stat};
use crate::rules::pencil::Value;
use crate::words::{NamedCell, capitalized, list};

pub fn ability_name(ability: Ability) -> &'static str {
    match ability {
        Ability::Aid => "First Aid",
        Ability::Retaliate => "Retaliate",
        Ability::Luck => "Hammer's Luck",
        Ability::Absorb => "Absorb Power",
        Ability::Field => "Force Field",
        Ability::Heal => "Hammer's Heal",
        Ability::Repulse => "Repulse",
        Ability::Storm => "Lightning Storm",
        Ability::Berzerk => "Berzerk Attack",
        Ability::Drop => "Hammer Drop",
        Ability::Mirror => "Mirror Attack",
        Ability::Boost => "Strength Boost",
        Ability::Strike => "Lightning Strike",
        Ability::Resurrect => "Resurrect",
    }
}

pub fn power_effect(power: Power) -> &'static str {
    match power {
        Power::Troll => "regain 1 HP each round",
        Power::Ogre => "regain 2 HP each round",
        Power::Spider => "your damage cannot be healed",
        Power::Giant => "one more die after a fight's first round",
    }
}

pub fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Hp => "HP",
        Stat::MaxHp => "Max HP",
        Stat::Poison => "Poison",
        Stat::Xp => "XP",
        Stat::Level => "Level",
        Stat::Dice => "Dice",
        Stat::Power => "Absorbed power",
    }
}

/// A monster with its number in the fight, as "Troll 2".
pub fn foe_name(journey: &Journey, foe: FoeId) -> String {
    format!("{} {foe}", journey.monster(foe).name)
}

/// A mark's own name, or what kind of day it is.
pub fn mark_name(mark: &Mark) -> &str {
    if mark.name.is_empty() { day_name(&mark.day) } else { &mark.name }
}

pub fn day_name(day: &Day) -> &'static str {
    match day {
        Day::Quiet => "Quiet day",
        Day::Fight(_) => "Fight",
        Day::Rest(_) => "Rest",
    }
}

/// "3", or "1/2/3/5" where it differs by party size and none is given.
pub fn by_party(numbers: ByParty, party: Option<usize>) -> String {
    match party.or(numbers.is_fixed().then_some(1)) {
        Some(party) => numbers.at(party).to_string(),
        None => numbers.0.map(|number| number.to_string()).join("/"),
    }
}

/// "Rat ×2 and Goblin ×1", for one party size or for all.
pub fn groups(quest: &Quest, groups: &[Group], party: Option<usize>) -> String {
    let met = groups.iter().filter(|group| party.is_none_or(|party| group.count.at(party) > 0));
    let text = list(
        met.map(|group| format!("{}\u{A0}×{}", quest.monsters[group.monster].name, by_party(group.count, party))),
        "and",
    );
    if text.is_empty() { "nobody".to_owned() } else { text }
}

/// What waits at a mark.
pub fn day_detail(quest: &Quest, day: &Day, party: Option<usize>) -> String {
    match day {
        Day::Quiet => "Nothing happens.".to_owned(),
        Day::Fight(met) => format!("Fight {}.", groups(quest, met, party)),
        Day::Rest(table) => {
            let wandering = table.iter().filter(|(_, met)| !met.is_empty());
            let wandering: String =
                wandering.map(|(face, met)| format!(" On a {face}: {}.", groups(quest, met, party))).collect();
            format!("Rest.{wandering}")
        }
    }
}

pub fn verdict(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "Victory! The map is walked and the Tribe Hammer is full",
        Ending::Completed => "Quest completed, but a win needs a full Tribe Hammer",
        Ending::AllDead => "The last dwarf has fallen",
        Ending::Overrun => "The party is overrun",
        Ending::GaveUp => "The party has turned back",
    }
}

impl NamedCell for SheetCell {
    fn name(&self) -> String {
        match *self {
            Self::Hammer => "hammer's name".to_owned(),
            Self::Stat(stat) => stat_name(stat).to_owned(),
            Self::Square(square @ Square::Own(row, column)) => {
                format!("{} square {} ({}+)", ability_name(OWN_ROWS[usize::from(row)].0), column + 1, square.number())
            }
            Self::Square(square @ Square::Tribe(row, column)) => {
                format!("tribe row {}, column {} ({}+)", row + 1, column + 1, square.number())
            }
            Self::Enemy(index) => format!("enemy {}", index + 1),
            Self::Day => "day".to_owned(),
        }
    }

    fn show(&self, value: &Value) -> String {
        if *self != Self::Stat(Stat::Power) {
            return value.to_string();
        }
        Power::numbered(value.number().into()).map_or("None".to_owned(), |power| capitalized(power.word()))
    }
}
