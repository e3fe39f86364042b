//! What a table code, the day's dice or a challenge add to a game's results.

mod results;
mod scores;
mod standings;
mod verdict;

pub use results::SharedDiceNote;
pub use scores::ResultRow;
pub use verdict::ExpertsScore;
