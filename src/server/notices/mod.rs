//! Telling a player that a game waits for them. `docs/notices.md` describes it.

mod due;
mod subscriptions;

pub use due::{nudge, send_those_due};
pub use subscriptions::routes;
