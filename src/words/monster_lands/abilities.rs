//! The 31 abilities in our own words. A name is given only where the rulebook ties it to its text.

use crate::rules::Keyword;
use crate::rules::monster_lands::{Ability, Family};

/// A short label and the effect, in the order of [`Ability`]. A worn tile's number is in brackets.
const ABILITIES: [(&str, &str); 31] = [
    ("1s hit everyone", "Every 1 on an Ammunition die hits each mercenary in the Land, yours too. Defend as usual."),
    ("+2 (+1) a die", "Every Ammunition die on the Path counts 2 (1) more."),
    ("Venom +3 (+2)", "Every venom in the attack counts 3 (2) more."),
    ("Conquer +12 (+6)", "Adds 12 (6) when conquering a Land."),
    ("Kill +3 (+2)", "Adds 3 (2) toward a kill. It does nothing for a capture."),
    ("+1 a die", "Every Ammunition die on the Path counts 1 more, on either side."),
    ("Glory +4 (+2)", "A kill or a capture earns 4 (2) more Glory."),
    ("Monster +7 (+2)", "Adds 7 (2) when attacking a monster."),
    ("Conquer +8 (+4)", "Adds 8 (4) when conquering a Land."),
    (
        "Goblins",
        "Before each attack, one extra monster die is rolled against every mercenary in the Land, the attacker too.",
    ),
    ("Ogre", "The attacker's Ammunition dice each count 1 less."),
    ("Forge Land +2", "A Forge Land gives it 2 more attack dice instead of 1."),
    ("No venoms", "Venoms do nothing to it."),
    ("No equipment", "Equipment does nothing against it."),
    ("+2 an ammo die", "Every Ammunition die on the Path counts 2 more."),
    ("Weapon Defense +2", "Activating a heavy weapon for Defense also gives 2 Defense talents."),
    ("Reroll ammo", "Reroll Ammunition dice twice: one die twice, or two dice once."),
    ("Conquer +3", "Adds 3 when conquering a Land."),
    ("Hanabay", "Buy a Strength die for the round for 3 gold, unless she is out on a Path."),
    ("Kill +2", "Adds 2 toward a kill. It does nothing for a capture."),
    ("Weapons 4 cheaper", "A heavy weapon costs 4 gold less, down to nothing."),
    ("One ammo die +3", "One Ammunition die on the Path counts 3 more."),
    ("Extra ammo die", "A heavy weapon attacks with one more Ammunition die."),
    ("Mourjar", "Action: spend 1 Strength die for 2 Defense tokens."),
    ("Free weapon", "Action: spend 2 Persuasion dice to take the heavy weapon on offer without paying."),
    ("Two for one", "Action: spend 1 Persuasion die for 2 dice this round, each Persuasion or Strength."),
    ("Griper", "Gives 2 Defense talents against a Forge, Water or Air monster. It does not stop tricks."),
    ("Keer", "Reroll Strength or Persuasion dice on the Path twice: one die twice, or two dice once."),
    ("One die +3", "Against a monster, one Strength or Magic die on the Path counts 3 more."),
    ("Steal 1 die", "Take 1 Ammunition die from a mercenary on a neighbouring Path."),
    ("Steal 2 dice", "Take 2 Ammunition dice from a mercenary on a neighbouring Path."),
];

pub fn ability_label(ability: Ability) -> &'static str {
    ABILITIES[ability.index()].0
}

pub fn ability_effect(ability: Ability) -> &'static str {
    ABILITIES[ability.index()].1
}

pub fn family_name(family: Family) -> &'static str {
    match family {
        Family::Weapon => "Heavy weapons",
        Family::Monster => "Monsters",
        Family::Talent => "Talents",
        Family::Land => "Lands",
        Family::Equipment => "Equipment",
        Family::Trick => "Tricks",
    }
}
