//! What a game's findings in a review are made with.

mod chart;
mod finding;
mod overview;
mod replay;

pub use chart::{Line, LineChart};
pub use finding::{Finding, Tour};
pub use overview::Overview;
pub use replay::Replay;
