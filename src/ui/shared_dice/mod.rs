//! What a table code or the day's dice add to a game's results.

pub mod addresses;
mod results;
mod standings;
mod verdict;

pub use results::{SharedDiceNote, play_again};
pub use verdict::ExpertsScore;
