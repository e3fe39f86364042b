//! Players: their devices, the copy of their library, and their seats. `docs/player-api.md` describes the calls.
//!
//! The server stores exactly what it is given, and the devices do all the merging. Nothing here is kept in memory.

mod batches;
mod devices;
mod exchange;
mod linking;
mod news;
mod pictures;
mod problem;
mod removal;
mod routes;
mod rows;
mod seats;
mod wishes;

pub use devices::Known;
pub use pictures::remove_unnamed_pictures;
pub use removal::remove_unseen;
pub use routes::routes;
pub use rows::lock_player;
pub use seats::{add_keys, adopt_key, is_revoked, may_act_as, phones_owned};
