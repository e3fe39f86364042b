//! What is legal and what it does. No browser, clock, I/O, prose or random numbers.

mod face;
mod game;
mod keyword;
mod notation;
mod seat;
mod start;

pub mod kingdom;
pub mod pencil;

pub use face::{ByFace, Face};
pub use game::{Chance, Events, Game, Move, Role};
pub use keyword::{By, Keyword};
pub use notation::{Expected, NotationError, Words, digits, write_roll};
pub use seat::Seat;
pub use start::{Profile, Start, StartError};

pub(crate) use keyword::keywords;
