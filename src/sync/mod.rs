//! A player's library in several tabs and on several devices, with a copy on the server. It has no I/O.
//!
//! The server only stores, and takes changes only from a device that has seen all that it has. So every merge is made
//! on a device, and once. `docs/devices.md` has the rules, and `docs/architecture.md` the steps.

mod books;
mod exchanging;
mod games;
mod merging;
mod travelling;

pub mod wire;

pub use books::{Desk, Edits, Parting, UNSENT};
pub use exchanging::Sending;
pub use travelling::is_of_a_table;
