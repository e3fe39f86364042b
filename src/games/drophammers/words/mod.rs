//! The messages of Dwarves and Drophammers. Their words are in `locales/*/drophammers*.ftl`.

pub mod advice;
mod help;
mod log;
mod names;
mod prompts;
mod quests;
mod refusals;

pub use help::*;
pub use names::*;
pub use prompts::{prompt, warnings};
pub use quests::{name_in, story_of, title_of, translated};
pub use refusals::refusal;

use super::rules::{Event, Journey, JourneyMove, Refusal};
use crate::words::{LogLine, Message, Narrated};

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
