//! What the coach says in the guided first round.

pub const MARCH: &str =
    "To win, reach the end of the map alive with the Tribe Hammer chart full. Tap March to set out.";
pub const ROLL: &str =
    "Rats! A fight goes in rounds: you roll and place your dice, then the monsters strike. Tap Roll.";
pub const HIT: &str = "A die on a monster deals its pips as damage. Pick up your highest die, then tap a rat.";
pub const FILL: &str =
    "A die can also fill a square of its number or less, and a full row unlocks an ability. Tap a ringed square.";
pub const DONE: &str = "Your dice are placed. Tap Done, and the monsters that are left strike back.";
pub const BONUS: &str = "Matching dice earn a bonus die. Tap Roll.";
pub const MONSTERS: &str = "Each monster rolls its damage. A rat deals a die less 4, so it mostly misses. Tap Roll.";
pub const CLOSING: &str = "That is a round! Kills give XP, and each 10 XP is a level. Attack every round, or more \
                           monsters come. The ? explains any space.";
