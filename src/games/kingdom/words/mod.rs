//! Which message of `locales/*/kingdom-dice.ftl` tells each thing in the game.

pub mod advice;
mod help;
mod log;
mod names;
mod prompts;
mod refusals;
mod states;

pub use help::rule_of;
pub use names::{goods, goods_list, tech_name};
pub use prompts::{notices, prompt, warnings};
pub use refusals::refusal;
pub use states::{cell_state, cell_with_offer, is_marked, space_state};
