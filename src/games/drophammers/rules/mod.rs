//! Dwarves and Drophammers, by Robert Lausevic. The rules and our rulings are in `docs/rules/drophammers.md`.

mod cells;
mod charts;
mod checks;
mod closing;
mod dwarf;
mod fight;
mod journey;
mod legal;
mod moves;
mod notation;
mod placing;
mod rolling;
mod setup;

pub mod quest;

pub use cells::{ENEMY_BOXES, STATED_ENDINGS, SheetCell, Sheets, Stat};
pub use charts::{Ability, Filled, OWN_ROWS, Square, TRIBE_NUMBERS, TRIBE_ROWS};
pub use closing::Blow;
pub use dwarf::{Die, Dwarf, DwarfSheet, Hand, LONGEST_HAMMER_NAME, MOST_DICE, RETALIATE_COST, Tally, XP_PER_LEVEL};
pub use fight::{Attack, Fight, Foe, FoeId, MIRROR_BLOCKS, Placed, REPULSE_BLOCKS};
pub use journey::{Due, Ending, HouseRules, Journey, Phase};
pub use moves::{Event, Gain, JourneyMove, Refusal, SeatMove, Target};
pub use placing::{BERZERK_BONUS, HAMMER_DROP_BONUS, HP_PER_LEVEL};
pub use setup::{QUEST, setup_for, setup_of_built_in};

use crate::rules::Profile;

pub static PROFILE: Profile = Profile {
    id: "drophammers",
    title: "Dwarves and Drophammers",
    seats: 1..=quest::LARGEST_PARTY,
    revision: 1,
    house_rules: &[HouseRules::NO_NEWCOMER_XP, HouseRules::REST_REVIVES],
    has_bots: true,
    setup_keys: &[QUEST, setup::BUILT_IN_ID],
    usual_setup: setup::usual_setup,
};
