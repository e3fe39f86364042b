//! The rule of each thing on the sheets, shown on the spot.

use super::names::{day_detail, mark_name};
use crate::games::drophammers::rules::quest::{Monster, Quest, Trait};
use crate::games::drophammers::rules::{Ability, SheetCell, Stat};
use crate::msg;
use crate::words::{Message, sentences};

pub fn ability_rule(ability: Ability) -> Message {
    msg!("drophammers-ability-help", ability, least = ability.takes())
}

pub fn cell_rule(cell: SheetCell) -> Message {
    match cell {
        SheetCell::Hammer => msg!("drophammers-help-hammer"),
        SheetCell::Portrait => msg!("drophammers-help-dwarf"),
        SheetCell::Square(square) => msg!("drophammers-help-square", least = square.number()),
        SheetCell::Stat(Stat::Hp | Stat::MaxHp) => msg!("drophammers-help-hp"),
        SheetCell::Stat(Stat::Poison) => msg!("drophammers-help-poison"),
        SheetCell::Stat(Stat::Xp | Stat::Level) => msg!("drophammers-help-xp"),
        SheetCell::Stat(Stat::Dice) => msg!("drophammers-help-dice"),
        SheetCell::Stat(Stat::Power) => ability_rule(Ability::Absorb),
        SheetCell::Enemy(_) => msg!("drophammers-help-enemy"),
        SheetCell::Day | SheetCell::Ending => msg!("drophammers-help-day"),
    }
}

/// The name of the mark at this position, and what waits there.
pub fn mark_rule(quest: &Quest, index: usize, party: usize) -> Option<Message> {
    let mark = quest.marks.get(index)?;
    let name = msg!("drophammers-help-mark", day = index + 1, mark = mark_name(quest, mark));
    Some(sentences([name, day_detail(quest, &mark.day, Some(party))]))
}

pub fn trait_effect(special: Trait) -> Message {
    match special {
        Trait::Regenerate(amount) => msg!("drophammers-regenerate-effect", amount),
        Trait::Poison => msg!("drophammers-poison-effect"),
        Trait::SecondHead => msg!("drophammers-second-head-effect"),
    }
}

pub fn monster_rule(monster: &Monster) -> Message {
    let (name, damage) = (&monster.name, monster.damage.to_string());
    let attack = match monster.special {
        Some(special) => msg!("drophammers-help-monster-with-trait", name, damage, effect = trait_effect(special)),
        None => msg!("drophammers-help-monster", name, damage),
    };
    sentences([attack].into_iter().chain(monster.power.map(|power| msg!("drophammers-help-monster-power", power))))
}
