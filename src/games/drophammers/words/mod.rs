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
