//! Live tables: a phone each, and one game. The server and every phone run this same code, and none of it does I/O.
//!
//! A table is a journal of [`Record`]s. A phone sends a [`Request`], the server's [`Table`] judges it and makes a
//! record, and every phone folds that into its own `Table`. `docs/live-api.md` describes the calls.

mod answers;
mod arranging;
mod bots;
mod digest;
mod hints;
mod judging;
mod kept;
mod ledger;
mod notice;
mod pace;
mod phone;
mod record;
mod refusal;
mod rejoining;
mod request;
mod rights;
mod signal;
mod table;
mod waiting;

pub use answers::{Admission, Claim, Failure, Nudge, Nudged, Presence, Receipt, SeatState, SheetEnding, Snapshot};
pub use bots::{LiveBots, bots_ask};
pub use digest::{Digest, Seen};
pub use kept::{Kept, Pass};
pub use ledger::{ArrangedLedger, Ledger};
pub use notice::Notice;
pub use pace::{Sheets, cut_to, last_round, suits_own_pace};
pub use phone::Phone;
pub use record::{Arrangement, Change, Pace, Record, Seq};
pub use refusal::{Fault, Refusal};
pub use rejoining::set_aside;
pub use request::Request;
pub use signal::{Plan, Reaction, Signal, Signalled};
pub use table::{Moment, OutOfStep, SeatId, Table, Terms};
pub use waiting::{Turn, TurnOf, told_since, turn_by_legal_moves};

pub use crate::play::PhoneId;

/// The name of the `meta` element by which a page knows that its host keeps tables.
pub const SERVER_MARK: &str = "pipsheet-server";
