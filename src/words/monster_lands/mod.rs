//! The words of Monster Lands.

mod abilities;
mod log;
mod names;
mod prompts;
mod refusals;

pub use abilities::{ability_effect, ability_label, family_name};
pub use names::*;
pub use prompts::{advice, prompt, warnings};
pub use refusals::{fault, refusal};

use super::{About, LogLine, Narrated};
use crate::rules::monster_lands::{Campaign, CampaignMove, Event, Refusal, SHORT_GAME};

pub static ABOUT: About = About {
    title: "Monster Lands",
    pitch: "A companion for the Heavy Weapons and 5th Player expansion. You need the box: this keeps the sheets and knows the odds.",
    credit: "A game by Gorka Mata, Víctor Fernández, Sergi Solé and Daniel Schloesser (Second Gate Games, 2017).",
    house_rules: &[],
    variants: &[(SHORT_GAME, "Shorter variant", "5 rounds, with the expansion's own starting kit.")],
};

/// The game's page in `docs/rules`, which the build turns into HTML.
pub static RULES_HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/monster-lands.html"));

impl Narrated for Campaign {
    fn explain(&self, why: &Refusal, names: &[String]) -> String {
        refusal(why, names)
    }

    fn narrate(&self, mv: &CampaignMove, events: &[Event], _: &[String]) -> Vec<LogLine> {
        vec![log::line(self, mv, events)]
    }

    fn loose_ends(&self, names: &[String]) -> Vec<String> {
        prompts::loose_ends(self, names)
    }
}
