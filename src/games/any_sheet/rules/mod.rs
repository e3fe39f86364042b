//! What a sheet is made of, and all that can be done on it. Nothing is forbidden but what would make no sense.

mod design;
mod die;
mod free_play;
mod marks;
mod moves;
mod space;
pub mod yacht;

pub use design::{Artwork, Design, LONGEST_TITLE, MOST_PAGES, MOST_SPACES, Page, Rolling};
pub use die::{Die, DieColour, LONGEST_FACE, MOST_DICE, SIDES};
pub use free_play::cups::Cup;
pub use free_play::{FreePlay, Refusal};
pub use marks::{LONGEST_TEXT, MOST_MARKS, MOST_POINTS, Mark, NUMBERS, Place, Sign, Writing, Written};
pub use moves::{Action, FreeMove};
pub use space::{MOST_WORTH, Scoring, Space};

use crate::rules::{Profile, Setup};

/// The key of the set-up that holds the sheet.
pub const SHEET: &str = "sheet";

pub static PROFILE: Profile = Profile {
    id: "any-sheet",
    title: "Any sheet",
    seats: 1..=8,
    revision: 1,
    house_rules: &[],
    has_bots: false,
    setup_keys: &[SHEET],
    usual_setup: yacht::setup,
};

pub fn setup_for(design: &Design) -> Setup {
    setup_with(design.to_json())
}

fn setup_with(sheet: serde_json::Value) -> Setup {
    let mut setup = Setup::new();
    setup.insert(SHEET.to_owned(), sheet);
    setup
}
