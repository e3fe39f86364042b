//! The words of Dwarves and Drophammers.

pub mod advice;
pub mod guide;
mod help;
mod log;
mod names;
mod prompts;
mod refusals;

pub use help::*;
pub use names::*;
pub use prompts::{prompt, warnings};
pub use refusals::refusal;

use super::{About, LogLine, Narrated};
use crate::rules::drophammers::{Event, HouseRules, Journey, JourneyMove, Refusal};

pub static ABOUT: About = About {
    title: "Dwarves and Drophammers",
    pitch: "Fight along the map together. Every die hurts a monster, fills a bingo square or powers an ability.",
    credit: "A game by Robert Lausevic (Kickstand Games).",
    house_rules: &[
        (HouseRules::NO_NEWCOMER_XP, "No newcomer XP", "Reinforcements give no XP, so a fight cannot be farmed."),
        (HouseRules::REST_REVIVES, "Rest revives", "A rest raises the dead."),
    ],
    variants: &[],
};

/// The game's page in `docs/rules`, which the build turns into HTML.
pub static RULES_HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/drophammers.html"));

impl Narrated for Journey {
    fn explain(&self, why: &Refusal, names: &[String]) -> String {
        refusal(self, *why, names)
    }

    fn narrate(&self, mv: &JourneyMove, events: &[Event], names: &[String]) -> Vec<LogLine> {
        log::lines(self, mv, events, names)
    }

    fn loose_ends(&self, names: &[String]) -> Vec<String> {
        prompts::loose_ends(self, names)
    }
}
