//! What tables and players need of a group: who is in it, whose its seats are, and its finished games.
//!
//! Nothing here is kept in memory. A table's journal stays the truth, and its result is taken from there.

mod parting;
mod seats;

pub mod games;
pub mod membership;

pub use games::record_if_over;
pub use parting::{delete_group, leave_all, move_memberships, take_out};
pub use seats::{add_table, admit, enlist, has_host_left, member_at, owners_of_keys};
