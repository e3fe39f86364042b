//! Table codes and the daily game. Only `frame` comes with the game; the rest is fetched when it is opened.

mod calendar;
mod daily;
mod ending;
mod frame;
mod invite;
mod layout;
mod routes;
mod seat;
mod standings;
mod verdict;

pub use frame::{TableCaption, frame_options};
pub use routes::{CALENDAR, DAILY, JOIN, START, page};
