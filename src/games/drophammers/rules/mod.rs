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

pub mod quest;

pub use cells::{ENEMY_BOXES, SheetCell, Sheets, Stat};
pub use charts::{Ability, Filled, OWN_ROWS, Square, TRIBE_NUMBERS, TRIBE_ROWS};
pub use closing::Blow;
pub use dwarf::{Die, Dwarf, DwarfSheet, Hand, LONGEST_HAMMER_NAME, MOST_DICE, RETALIATE_COST, Tally};
pub use fight::{Attack, Fight, Foe, FoeId, MIRROR_BLOCKS, Placed, REPULSE_BLOCKS};
pub use journey::{Due, Ending, HouseRules, Journey, Phase};
pub use moves::{Event, Gain, JourneyMove, Refusal, SeatMove, Target};
pub use placing::{BERZERK_BONUS, HAMMER_DROP_BONUS, HP_PER_LEVEL};

use crate::rules::{Profile, Setup};

/// The `setup` key that holds the quest.
pub const QUEST: &str = "quest";

pub static PROFILE: Profile = Profile {
    id: "drophammers",
    title: "Dwarves and Drophammers",
    seats: 1..=quest::LARGEST_PARTY,
    revision: 1,
    house_rules: &[HouseRules::NO_NEWCOMER_XP, HouseRules::REST_REVIVES],
    has_bots: true,
    setup_keys: &[QUEST],
    usual_setup,
};

/// The file as it stands, so that a page that only lists the game does not download the quest reader.
fn usual_setup() -> Setup {
    setup_with(serde_json::from_str(quest::USUAL_FILE).unwrap_or_default())
}

pub fn setup_for(quest: &quest::Quest) -> Setup {
    setup_with(quest.to_json())
}

fn setup_with(quest: serde_json::Value) -> Setup {
    let mut setup = Setup::new();
    setup.insert(QUEST.to_owned(), quest);
    setup
}
