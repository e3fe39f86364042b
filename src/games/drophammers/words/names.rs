//! What the things on the sheets and the map are called.

use crate::games::drophammers::rules::quest::{ByParty, Day, Group, Mark, Power, Quest};
use crate::games::drophammers::rules::{Ability, Ending, FoeId, Journey, OWN_ROWS, SheetCell, Square, Stat};
use crate::msg;
use crate::rules::pencil::Value;
use crate::words::{Arg, Message, NamedCell, and, sentences};

pub fn ability_name(ability: Ability) -> Message {
    msg!("drophammers-ability", ability)
}

pub fn stat_name(stat: Stat) -> Message {
    msg!("drophammers-stat", stat)
}

/// A monster with its number in the fight, as "Troll 2".
pub fn foe_name(journey: &Journey, foe: FoeId) -> Message {
    msg!("drophammers-foe", monster = &journey.monster(foe).name, number = foe.0 + 1)
}

/// A mark's own name, or what kind of day it is.
pub fn mark_name(mark: &Mark) -> Arg {
    match mark.day {
        _ if !mark.name.is_empty() => (&mark.name).into(),
        Day::Quiet => msg!("drophammers-quiet-day").into(),
        Day::Fight(_) => msg!("drophammers-fight").into(),
        Day::Rest(_) => msg!("drophammers-rest").into(),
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
fn groups(quest: &Quest, groups: &[Group], party: Option<usize>) -> Arg {
    let name = |group: &Group| {
        msg!("drophammers-group", monster = &quest.monsters[group.monster].name, count = by_party(group.count, party))
    };
    let met: Vec<_> =
        groups.iter().filter(|group| party.is_none_or(|party| group.count.at(party) > 0)).map(name).collect();
    if met.is_empty() { msg!("drophammers-nobody").into() } else { and(met) }
}

/// What waits at a mark.
pub fn day_detail(quest: &Quest, day: &Day, party: Option<usize>) -> Message {
    match day {
        Day::Quiet => msg!("drophammers-day-is-quiet"),
        Day::Fight(met) => msg!("drophammers-day-is-fight", monsters = groups(quest, met, party)),
        Day::Rest(by_face) => {
            let wandering = by_face
                .iter()
                .filter(|(_, met)| !met.is_empty())
                .map(|(face, met)| msg!("drophammers-wandering", face, monsters = groups(quest, met, party)));
            sentences([msg!("drophammers-day-is-rest")].into_iter().chain(wandering))
        }
    }
}

/// How the quest ended, as a heading.
pub fn verdict(ending: Ending) -> Message {
    match ending {
        Ending::Won => msg!("drophammers-won"),
        Ending::Completed => msg!("drophammers-completed"),
        Ending::AllDead => msg!("drophammers-all-dead"),
        Ending::Overrun => msg!("drophammers-overrun"),
        Ending::GaveUp => msg!("drophammers-gave-up"),
    }
}

impl NamedCell for SheetCell {
    fn name(&self) -> Message {
        match *self {
            Self::Hammer => msg!("drophammers-cell-hammer"),
            Self::Stat(stat) => stat_name(stat),
            Self::Square(square @ Square::Own(row, column)) => {
                let (ability, _) = OWN_ROWS[usize::from(row)];
                msg!("drophammers-cell-own-square", ability, column = column + 1, least = square.number())
            }
            Self::Square(square @ Square::Tribe(row, column)) => {
                msg!("drophammers-cell-tribe-square", row = row + 1, column = column + 1, least = square.number())
            }
            Self::Enemy(index) => msg!("drophammers-cell-enemy", number = index + 1),
            Self::Day => msg!("drophammers-cell-day"),
        }
    }

    fn show(&self, value: &Value) -> Arg {
        match Power::numbered(value.number().into()) {
            _ if *self != Self::Stat(Stat::Power) => value.to_string().into(),
            Some(power) => msg!("drophammers-power-title", power).into(),
            None => msg!("none").into(),
        }
    }
}
