//! What a table code or the day's dice add to a game in play.

pub mod addresses;
mod ending;
mod frame;
mod standings;
mod verdict;

pub use frame::{TableCaption, frame_options};
