//! The rule of each thing on the sheets, shown on the spot, and the printed reminder.

use super::names::{ability_name, power_effect};
use crate::rules::drophammers::quest::{Monster, Trait};
use crate::rules::drophammers::{Ability, SheetCell, Stat};

/// What an ability costs, as printed beside it.
pub fn ability_cost(ability: Ability) -> String {
    match ability {
        Ability::Retaliate => "2 XP".into(),
        Ability::Field => "on".into(),
        _ => format!("{}+", ability.takes()),
    }
}

/// What an ability does, short enough to print on its tile.
pub fn ability_effect(ability: Ability) -> &'static str {
    match ability {
        Ability::Aid => "Heal half, rounded up",
        Ability::Retaliate => "Reroll yours or a monster's",
        Ability::Luck => "A die gains 1",
        Ability::Absorb => "Kill to take its power",
        Ability::Field => "Attacks do 1 less",
        Ability::Heal => "Heal any dwarf the total",
        Ability::Repulse => "Block 6 of an attack",
        Ability::Storm => "d6−1 to each monster",
        Ability::Berzerk => "Total + 3, shared out",
        Ability::Drop => "Total + 8, shared out",
        Ability::Mirror => "Send back 10",
        Ability::Boost => "A die turns 6",
        Ability::Strike => "4d6 to one",
        Ability::Resurrect => "Costs them 10 XP",
    }
}

pub fn ability_rule(ability: Ability) -> String {
    let rule = match ability {
        Ability::Aid => "heal yourself by half the dice placed, rounded up.",
        Ability::Retaliate => "pay 2 XP to reroll one of your unplaced dice, or a monster's die.",
        Ability::Luck => "one die gains 1 and is then used elsewhere. It can make doubles.",
        Ability::Absorb => "kill a monster with these dice to gain its power for good. Once a game.",
        Ability::Field => "every attack on you does 1 less.",
        Ability::Heal => "heal any one living dwarf by the total of the dice placed.",
        Ability::Repulse => "once the monsters have rolled, block up to 6 of one attack.",
        Ability::Storm => "each monster takes its own roll of a die, less 1.",
        Ability::Berzerk => "the dice plus 3, divided among the living monsters and rounded up.",
        Ability::Drop => "the dice plus 8, divided among the living monsters and rounded up.",
        Ability::Mirror => "once the monsters have rolled, block up to 10 of one attack. Its monster takes that much.",
        Ability::Boost => "one die becomes a 6 and is then used elsewhere. Not the die that had Hammer's Luck.",
        Ability::Strike => "roll 4 dice of damage against one monster.",
        Ability::Resurrect => "raise a dead dwarf to full HP. They need 10 XP, and lose it.",
    };
    format!("{} ({}): {rule}", ability_name(ability), ability_cost(ability))
}

pub fn cell_rule(cell: SheetCell) -> String {
    match cell {
        SheetCell::Hammer => "Every good hammer has a name. It changes nothing else.".into(),
        SheetCell::Square(square) => {
            format!(
                "Cover it with dice that make {} or more. A full line unlocks its ability from the next round.",
                square.number()
            )
        }
        SheetCell::Stat(Stat::Hp | Stat::MaxHp) => "A dwarf at 0 HP is dead. Nothing heals past the maximum.".into(),
        SheetCell::Stat(Stat::Poison) => "Poisoned damage is healed only by a rest.".into(),
        SheetCell::Stat(Stat::Xp | Stat::Level) => {
            "Each monster slain gives everyone 1 XP. Each 10 XP is a level: one more die or 5 more HP.".into()
        }
        SheetCell::Stat(Stat::Dice) => {
            "The dice you roll each round, 5 at most. The Lead Die and bonus dice are extra.".into()
        }
        SheetCell::Stat(Stat::Power) => ability_rule(Ability::Absorb),
        SheetCell::Enemy(_) => "Write a monster's HP here, and strike it through as it falls.".into(),
        SheetCell::Day => "A circle is a fight and a star is a rest. The party visits every mark in order.".into(),
    }
}

pub fn trait_effect(special: Trait) -> String {
    match special {
        Trait::Regenerate(amount) => format!("regains {amount} HP a round"),
        Trait::Poison => "only a rest heals its damage".into(),
        Trait::SecondHead => "one more die after the first round".into(),
    }
}

pub fn monster_rule(monster: &Monster) -> String {
    let special = monster.special.map(|special| format!("; {}", trait_effect(special))).unwrap_or_default();
    let power = monster.power.map(|power| format!(" Absorb it to gain: {}.", power_effect(power))).unwrap_or_default();
    format!("{} deals {}{special}.{power}", monster.name, monster.damage)
}

/// Enough to play from paper, with the abilities printed on the sheets.
pub const REMINDER: &[(&str, &str)] = &[
    (
        "Journey",
        "Visit each mark in order. A circle is a fight. A star is a rest: the living heal fully, then roll a die for wandering monsters.",
    ),
    (
        "1. Roll",
        "All roll their dice; one player adds the Lead Die. If two or more dice all match, roll a bonus die, and again while it matches. Solo, the Lead Die is a fixed 1 until you earn a second die.",
    ),
    (
        "2. Place",
        "From the Lead Die clockwise, put dice on monsters, squares or unlocked abilities. Meet the number or beat it; you may add your own dice together. A shared ability serves one player once a round, a personal one once a round.",
    ),
    (
        "3. Monsters strike",
        "Each living monster rolls its damage at one living dwarf, from the Lead Die clockwise. Then Retaliate, Force Field, Mirror and Repulse apply, and monsters regenerate.",
    ),
    (
        "4. Round's end",
        "Cross off covered squares: a full line unlocks its ability. Each kill gives everyone 1 XP; each 10 XP gives a die (5 at most) or 5 HP. Pass the Lead Die left.",
    ),
    ("No attack?", "The first such round of a fight brings 1 more monster of its first kind, the second 2, and so on."),
    (
        "Powers",
        "Troll: regain 1 HP a round. Ogre: 2 HP. Spider or scorpion: your damage cannot be healed. Giant: one more die after a fight's first round.",
    ),
    ("Berzerk and Drop", "Divide by the living monsters and round up; each takes that much."),
    (
        "End",
        "Finish the map to complete the quest, and with the Tribe Hammer full to win. Score 5 for each of your filled rows, plus XP and HP.",
    ),
];
