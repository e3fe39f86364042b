//! A group that plays together: who counts in its games, its standings and its daily board. None of it does I/O.
//!
//! `docs/group-api.md` describes the calls.

mod daily;
mod results;
mod standings;

pub mod wire;

pub use daily::{DailySetup, daily_score};
pub use results::{edition_in, members_at_table, members_on_paper, summary, tallied_as};
pub use standings::{Placed, Span, standings};
