//! Which message of Monster Lands says what. Their words are in `locales/`.

mod log;
mod names;
mod prompts;
mod refusals;
mod search;

pub use names::{
    ability_effect, ability_label, affinity_title, facts, figure_name, foe_name, given_name, goal_chance,
    mercenary_facts, mercenary_name, outcome_name, percent, rate_name, stat_name, tile_name, weapon_name,
};
pub use prompts::{advice, aftermath_notes, ending, prompt, shortages, warnings, weapon_notes};
pub use refusals::{fault, refusal};
pub use search::{Found, search};
