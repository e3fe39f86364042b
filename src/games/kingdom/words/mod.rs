//! Which message of `locales/*/kingdom-dice.ftl` tells each thing in the game.

pub mod advice;
mod help;
mod log;
mod names;
mod prompts;
mod refusals;
mod states;

pub use help::rule_of;
pub use names::{goods, price, tech_name};
pub use prompts::{notices, prompt, warnings};
pub use refusals::refusal;
pub use states::{CellState, cell_state, cell_with_offer, space_state};

use super::rules::{Event, Kingdom, KingdomMove, Refusal};
use crate::words::{LogLine, Message, Narrated};

impl Narrated for Kingdom {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(*why)
    }

    fn narrate(&self, mv: &KingdomMove, events: &[Event]) -> Vec<LogLine> {
        log::lines(self, *mv, events)
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}
