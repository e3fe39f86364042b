//! Groups: their members, tables, games and daily board. `docs/group-api.md` describes the calls.
//!
//! Nothing here is kept in memory. A table's journal stays the truth, and its result is taken from there.

mod changes;
mod daily;
mod games;
mod joining;
mod leaving;
mod membership;
mod opening;
mod page;
mod routes;
mod tables;

pub use daily::forget_old_days;
pub use games::record_if_over;
pub use leaving::{leave_all, move_memberships};
pub use opening::enlist;
pub use routes::routes;
pub use tables::{admit, has_host_left, member_at, tables_of_player};
