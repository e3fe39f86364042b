//! What is legal and what it does. No page, clock, I/O, prose or random numbers.
//!
//! The one thing that it asks of a browser is Unicode's tables, in [`unicode`], which the page then need not download.

mod face;
mod fields;
mod game;
mod keyword;
mod names;
mod notation;
mod ranking;
mod scan;
mod seat;
mod start;

pub mod pencil;
pub mod unicode;

pub use face::{ByFace, Face};
pub use fields::{Field, FieldError, Problem, Shape};
pub use game::{Chance, Concern, Events, Game, Move, Role, Verdict, require};
pub use keyword::{By, Keyword};
pub use names::{LONGEST_NAME, Names, folded, told_apart};
pub use notation::{Expected, NotationError, Words, digits, write_roll, write_text};
pub use ranking::Ranking;
pub use scan::{Point, Scan, ScanId};
pub use seat::Seat;
pub use start::{Profile, Setup, Start, StartError};

pub(crate) use keyword::keywords;
