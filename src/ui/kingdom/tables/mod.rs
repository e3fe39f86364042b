//! Table codes and the daily game.

mod daily;
mod ending;
mod frame;
mod invite;
mod join;
mod routes;
mod seat;

pub use frame::with_shared_dice;
pub use routes::page;

pub const START: &str = "table";
pub const JOIN: &str = "join";
pub const DAILY: &str = "daily";
const INVITE: &str = "invite";
