//! What a game's findings in a review are made with.

mod chart;
mod replay;

pub use chart::{Line, LineChart};
pub use replay::Replay;
