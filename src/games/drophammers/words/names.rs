//! What the things on the sheets and the map are called.

use super::quests::{key_of, name_in};
use crate::games::drophammers::rules::quest::{ByParty, Day, Group, Mark, Portrait, Power, Quest};
use crate::games::drophammers::rules::{Ability, Ending, FoeId, Journey, OWN_ROWS, SheetCell, Square, Stat};
use crate::msg;
use crate::rules::pencil::Value;
use crate::rules::{ByFace, Face, Keyword};
use crate::words::{Arg, Message, NamedCell, and, or, sentences};

pub fn ability_name(ability: Ability) -> Message {
    msg!("drophammers-ability", ability)
}

pub fn stat_name(stat: Stat) -> Message {
    msg!("drophammers-stat", stat)
}

pub fn dwarf_name(portrait: Portrait) -> Message {
    msg!("drophammers-dwarf", portrait)
}

/// A monster with its number in the fight, as "Troll 2".
pub fn foe_name(journey: &Journey, foe: FoeId) -> Message {
    msg!("drophammers-foe", monster = name_in(journey.quest(), &journey.monster(foe).name), number = foe.0 + 1)
}

/// A mark's own name, or what kind of day it is.
pub fn mark_name(quest: &Quest, mark: &Mark) -> Arg {
    match mark.day {
        _ if !mark.name.is_empty() => name_in(quest, &mark.name),
        Day::Quiet => msg!("drophammers-quiet-day").into(),
        Day::Fight(_) => msg!("drophammers-fight").into(),
        Day::Rest(_) => msg!("drophammers-rest").into(),
    }
}

/// "3", or "1/2/3/5" where it differs by party size.
pub fn by_party(numbers: ByParty) -> String {
    if numbers.is_fixed() { numbers.at(1).to_string() } else { numbers.0.map(|number| number.to_string()).join("/") }
}

/// "3 goblins and an orc" for one party size, or "Rat ×1/2/3/5" for all.
pub fn monsters_met(quest: &Quest, groups: &[Group], party: Option<usize>) -> Arg {
    let name = |group: &Group| {
        let name = &quest.monsters[group.monster].name;
        let (monster, kind) = (name_in(quest, name), key_of(quest, name).unwrap_or_default());
        match party.map(|party| group.count.at(party)) {
            None => Some(msg!("drophammers-group", monster, count = by_party(group.count))),
            Some(0) => None,
            Some(1) => Some(msg!("drophammers-one-monster", monster, kind)),
            Some(count) => Some(msg!("drophammers-several-monsters", monster, kind, count)),
        }
    };
    let met: Vec<_> = groups.iter().filter_map(name).collect();
    if met.is_empty() { msg!("drophammers-nobody").into() } else { and(met) }
}

/// Who wanders in at a rest, with the faces that bring the same monsters together.
pub fn wanderers(quest: &Quest, by_face: &ByFace<Vec<Group>>, party: Option<usize>) -> Vec<Message> {
    let faces_with = |met: &Vec<Group>| Face::all().filter(|face| by_face[*face] == *met).collect::<Vec<_>>();
    let is_anyone = |met: &[Group]| met.iter().any(|group| party.is_none_or(|party| group.count.at(party) > 0));
    let firsts = by_face.iter().filter(|(face, met)| is_anyone(met) && faces_with(met).first() == Some(face));
    firsts
        .map(|(_, met)| {
            msg!("drophammers-wandering", faces = or(faces_with(met)), monsters = monsters_met(quest, met, party))
        })
        .collect()
}

/// What waits at a mark.
pub fn day_detail(quest: &Quest, day: &Day, party: Option<usize>) -> Message {
    match day {
        Day::Quiet => msg!("drophammers-day-is-quiet"),
        Day::Fight(met) => msg!("drophammers-day-is-fight", monsters = monsters_met(quest, met, party)),
        Day::Rest(by_face) => {
            sentences([msg!("drophammers-day-is-rest")].into_iter().chain(wanderers(quest, by_face, party)))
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
            Self::Portrait => msg!("drophammers-cell-dwarf"),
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
            Self::Ending => msg!("drophammers-cell-ending"),
        }
    }

    fn show(&self, value: &Value) -> Arg {
        let named = match self {
            Self::Stat(Stat::Power) => {
                Power::numbered(value.number().into()).map(|power| msg!("drophammers-power-title", power))
            }
            Self::Portrait => Portrait::numbered(value.number()).map(dwarf_name),
            Self::Ending => Ending::numbered(value.number()).map(verdict),
            _ => return value.to_string().into(),
        };
        named.unwrap_or(msg!("none")).into()
    }
}
