//! Kingdom Dice on the screen, with a referee and in pencil.

mod hand;
mod pencil;
mod refereed;
mod summing_up;

pub mod lesson;

pub use pencil::InPencil;
pub use refereed::Refereed;
