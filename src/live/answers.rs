//! The bodies of the other calls, and of the server's answers.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::ledger::ArrangedLedger;
use super::record::Seq;
use crate::play::PhoneId;

/// A table as it stands.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub seq: Seq,
    pub save: Box<RawValue>,
    pub seats: Vec<SeatState>,
    pub ledger: ArrangedLedger,
    /// The phones that are the calling device's player's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yours: Vec<PhoneId>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatState {
    /// By a person or a bot.
    pub taken: bool,
    pub here: bool,
}

/// Asks for a seat.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Claim {
    pub name: Option<String>,
    /// A random secret. Sent again, it recovers the key.
    pub claim: Option<String>,
}

/// The answer to whoever opens a table or takes a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Admission {
    pub code: String,
    pub key: String,
    pub phone: PhoneId,
}

#[derive(Serialize, Deserialize)]
pub struct Receipt {
    pub seq: Seq,
}

/// For someone who has finished at their own pace: the earliest ending so far, and their own score by then.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SheetEnding {
    pub round: u32,
    pub score: i32,
    /// Their own sheet ended the game.
    pub is_own: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Nudge {
    pub seat: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Nudged {
    /// It is not if that friend has no notices.
    pub is_sent: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// The word of a `Fault`.
    pub error: String,
    pub message: String,
}

/// The event that says who has a stream open. It is also the heartbeat.
#[derive(Serialize, Deserialize)]
pub struct Presence {
    pub seq: Seq,
    pub phones: Vec<PhoneId>,
}

impl Presence {
    pub const EVENT: &str = "here";
    /// The longest that a stream is silent.
    pub const HEARTBEAT_SECONDS: u32 = 10;
}
