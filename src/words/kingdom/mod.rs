//! The words of Kingdom Dice.

pub mod advice;
pub mod guide;
mod help;
mod log;
mod names;
mod prompts;
mod refusals;
mod states;

pub use help::*;
pub use names::*;
pub use prompts::{BOT_WAITS, prompt, warnings};
pub use refusals::refusal;
pub use states::{CellState, cell_state, offer, space_state};

use super::{About, LogLine, Narrated};
use crate::rules::kingdom::{Event, HouseRules, Kingdom, KingdomMove, Refusal};

pub static ABOUT: About = About {
    title: "Kingdom Dice",
    pitch: "The late king left you two gems and bandits at every border. Rebuild the realm, two dice at a time.",
    credit: "A game by Isaac Williams (Losing Games, 2020).",
    house_rules: &[
        (HouseRules::DISTINCT_ACTIONS, "Distinct actions", "Your two actions in a round must differ."),
        (HouseRules::FREE_X_GATES, "Free X gates", "An X passes a gate without paying its gem."),
    ],
    variants: &[],
};

/// The game's page in `docs/rules`, which the build turns into HTML.
pub static RULES_HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/kingdom-dice.html"));

impl Narrated for Kingdom {
    fn explain(&self, why: &Refusal, names: &[String]) -> String {
        refusal(*why, names)
    }

    fn narrate(&self, mv: &KingdomMove, events: &[Event], _: &[String]) -> Vec<LogLine> {
        log::lines(self, *mv, events)
    }

    fn loose_ends(&self, names: &[String]) -> Vec<String> {
        prompts::loose_ends(self, names)
    }
}
