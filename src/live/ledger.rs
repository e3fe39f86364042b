//! What a table knows beside its game: whose each tap was, and what has changed when.

use serde::{Deserialize, Serialize};

use super::digest::{Digest, Seen};
use super::record::{Arrangement, Change, Record, Seq, Topic};
use crate::play::PhoneId;

/// Undo goes back no further, which matters only where no roll of the server's stops it sooner.
const MOST_TAPS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub seq: Seq,
    /// Of the journal up to there. A phone has none until it has had one from the server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digest: Option<Digest>,
    /// The length of the game's log.
    pub(super) moves: usize,
    /// Those since the server last rolled.
    pub(super) taps: Vec<PhonesTap>,
    /// For each topic, the latest records of the last two phones to touch it.
    touches: Vec<(Topic, PhoneId, Seq)>,
}

/// All that a table has beside its save, as a snapshot and a phone's storage hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArrangedLedger {
    pub arrangement: Arrangement,
    #[serde(flatten)]
    pub(super) ledger: Ledger,
}

/// The moves of one command, in the log.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PhonesTap {
    pub phone: PhoneId,
    pub from: usize,
    pub count: usize,
    pub turns_round: bool,
}

impl Ledger {
    /// For a game of so many moves, with no journal.
    pub(super) fn blank(moves: usize) -> Self {
        Self { seq: 0, digest: None, moves, taps: Vec::new(), touches: Vec::new() }
    }

    pub(super) fn opened_by(first: &Record, moves: usize) -> Self {
        Self { seq: 1, digest: Some(Digest::default().after(first)), ..Self::blank(moves) }
    }

    pub fn seen(&self) -> Option<Seen> {
        self.digest.map(|digest| Seen { seq: self.seq, digest })
    }

    /// Whether this record can come next.
    pub(super) fn leads_to(&self, record: &Record) -> bool {
        let fits = match record.change {
            Change::Opened { .. } => false,
            Change::Played { from, .. } => from == self.moves,
            Change::Undone { from, count } => from.saturating_add(count) <= self.moves,
            Change::Corrected { from, .. } => from < self.moves,
            Change::Arranged(_) => true,
        };
        fits && record.seq == self.seq + 1
    }

    pub(super) fn note(&mut self, record: &Record) {
        (self.seq, self.digest) = (record.seq, self.digest.map(|digest| digest.after(record)));
        record.topics.iter().for_each(|topic| self.touch(topic, record.phone));
        match record.change {
            Change::Opened { .. } | Change::Arranged(_) => {}
            Change::Played { from, ref moves } => {
                let turns_round = record.topics.contains(&Topic::Round);
                self.taps.push(PhonesTap { phone: record.phone, from, count: moves.len(), turns_round });
                let kept = if record.has_servers_dice() { 0 } else { MOST_TAPS };
                self.taps.drain(..self.taps.len().saturating_sub(kept));
                self.moves = from + moves.len();
            }
            Change::Undone { from, count } => {
                self.taps.retain(|tap| tap.from != from);
                self.taps.iter_mut().filter(|tap| tap.from > from).for_each(|tap| tap.from -= count);
                self.moves -= count;
            }
            Change::Corrected { from, ref moves } => {
                // Another face can force other moves, and then no tap is where it was.
                if from + moves.len() != self.moves {
                    self.taps.retain(|tap| tap.from == from);
                    self.taps.iter_mut().for_each(|tap| tap.count = 1);
                }
                self.moves = from + moves.len();
            }
        }
    }

    /// The phones that have touched a topic since a record.
    pub(super) fn touched_since(&self, topic: &Topic, after: Seq) -> impl Iterator<Item = PhoneId> {
        self.touches.iter().filter(move |(about, _, seq)| about == topic && *seq > after).map(|(_, phone, _)| *phone)
    }

    fn touch(&mut self, topic: &Topic, phone: PhoneId) {
        let by_another = self.touches.iter().rfind(|(about, by, _)| about == topic && *by != phone).cloned();
        self.touches.retain(|(about, ..)| about != topic);
        self.touches.extend(by_another.into_iter().chain([(topic.clone(), phone, self.seq)]));
    }
}
