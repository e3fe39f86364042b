//! Which message of Monster Lands says what. Their words are in `locales/`.

mod log;
mod names;
mod prompts;
mod refusals;

pub use names::{
    ability_effect, ability_label, ability_name, affinity_title, figure_name, percent, rate_name, stat_name,
    weapon_name,
};
pub use prompts::{advice, prompt, warnings};
pub use refusals::{fault, refusal};

use super::rules::{Campaign, CampaignMove, Event, Refusal};
use crate::words::{LogLine, Message, Narrated};

/// The game's page in `docs/rules`, which the build turns into HTML.
pub static RULES_HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/monster-lands.html"));

impl Narrated for Campaign {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(why)
    }

    fn narrate(&self, mv: &CampaignMove, events: &[Event]) -> Vec<LogLine> {
        vec![log::line(self, mv, events)]
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}
