//! Telling a player by Web Push that a game waits for them. `docs/notices.md` describes it.

mod due;
mod services;
mod subscriptions;
mod web_push;

pub use due::{nudge, send_those_due};
pub use services::Options;
pub use subscriptions::routes;
pub use web_push::WebPush;
