//! Dwarves and Drophammers on the screen, with a referee and in pencil.

mod choice;
mod finale;
mod lists;
mod map;
mod pencil;
mod picked;
mod planning;
mod refereed;
mod taps;
mod tray;
mod vitals;

pub mod lesson;

pub use pencil::InPencil;
pub use planning::Planning;
pub use refereed::Refereed;
