//! What a phone stores beside a table's game.

use serde::{Deserialize, Serialize};

use super::ledger::ArrangedLedger;
use super::record::Seq;
use super::request::Request;
use crate::play::{Moves, PhoneId, to_json};
use crate::saves::Sides;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    /// Empty where the seat was taken on another of the player's devices.
    pub key: String,
    pub phone: PhoneId,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub pass: Option<Pass>,
    pub queue: Vec<Request>,
    pub ledger: ArrangedLedger,
    /// Of the moves that the ledger goes with, since another device's copy of the game may have taken their place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) moves_digest: Option<String>,
    #[serde(flatten)]
    pub(super) own: Own,
}

/// What the shown game has that the server never hears of.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Own {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<Moves>,
    /// The last record before the first of those was taken back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone_after: Option<Seq>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
}

impl Pass {
    /// For a seat that the server knows as the player's, by the device's cookie.
    pub fn of_player(phone: PhoneId) -> Self {
        Self { key: String::new(), phone }
    }

    pub fn key(&self) -> Option<&str> {
        Some(self.key.as_str()).filter(|key| !key.is_empty())
    }

    /// The value of a call's `Authorization` header.
    pub fn authorization(&self) -> String {
        self.key().map_or_else(|| format!("Player {}", self.phone.0), |key| format!("Bearer {key}"))
    }
}

impl Kept {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Of two tabs that wrote at once. No tap is lost, and the server plays none twice.
    pub fn merged(texts: &Sides<&str>) -> Option<String> {
        let sides = texts.read(|text| Self::read(text))?;
        let (pass, Sides { base, ours, theirs }) = (sides.map(|kept| kept.pass.clone()).kept(), sides);
        let has = |kept: &Self, request: &Request| kept.queue.iter().any(|other| other.id == request.id);
        let is_new = |request: &Request| base.as_ref().is_none_or(|base| !has(base, request));
        let of_theirs = theirs.queue.iter().filter(|request| has(&ours, request) || is_new(request));
        let of_ours = ours.queue.iter().filter(|request| !has(&theirs, request) && is_new(request));
        let queue = of_theirs.chain(of_ours).cloned().collect();
        let later = if ours.ledger.ledger.seq > theirs.ledger.ledger.seq { ours } else { theirs };
        Some(to_json(&Self { pass, queue, ..later }))
    }
}
