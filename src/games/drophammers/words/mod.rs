//! The messages of Dwarves and Drophammers. Their words are in `locales/*/drophammers*.ftl`.

pub mod advice;
mod help;
mod log;
mod names;
mod prompts;
mod refusals;

pub use help::*;
pub use names::*;
pub use prompts::{prompt, warnings};
pub use refusals::refusal;

use super::rules::{Event, Journey, JourneyMove, Refusal};
use crate::words::{LogLine, Message, Narrated};

/// The game's page in `docs/rules`, which the build turns into HTML.
pub static RULES_HTML: &str = include_str!(concat!(env!("OUT_DIR"), "/drophammers.html"));

impl Narrated for Journey {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(self, *why)
    }

    fn narrate(&self, mv: &JourneyMove, events: &[Event]) -> Vec<LogLine> {
        log::lines(self, mv, events)
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}
