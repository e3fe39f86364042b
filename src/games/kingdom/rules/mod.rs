//! Kingdom Dice, by Isaac Williams. The rules and our rulings are in `docs/rules/kingdom-dice.md`.

mod cells;
mod checks;
mod effects;
mod game;
mod layout;
mod ledger;
mod legal;
mod moves;
mod notation;
mod realm;
mod scoring;
mod sheet;
mod warnings;

pub use cells::{SheetCell, Sheets};
pub use game::Kingdom;
pub use layout::*;
pub use moves::{Action, Event, Happening, KingdomMove, Place, Refusal, SeatMove};
pub use realm::{Dice, HouseRules, OpenHire, Realm, Stage};
pub use sheet::{Adventure, Defenses, Entry, Row, Sheet, Stock};
pub use warnings::Warning;

use crate::rules::{Profile, Setup};

pub static PROFILE: Profile = Profile {
    id: "kingdom-dice",
    title: "Kingdom Dice",
    seats: 1..=8,
    revision: 1,
    house_rules: &[HouseRules::DISTINCT_ACTIONS, HouseRules::FREE_X_GATES],
    has_bots: true,
    setup_keys: &[],
    usual_setup: Setup::new,
};
