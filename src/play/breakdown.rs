//! A result in its parts, for the end screen and for paper.

use std::cmp::Reverse;

use super::caveat::{Caveat, with_caveat};
use super::session::Session;
use crate::drawing::Icon;
use crate::rules::Seat;
use crate::words::{Message, winners};

/// Where each seat's points come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakdown {
    /// How it ended, if that is not simply who scored most.
    pub verdict: Option<Message>,
    /// An icon and a name for each part of the score.
    pub parts: &'static [(Icon, Message)],
    pub seats: Vec<Vec<i32>>,
}

#[derive(Clone, PartialEq)]
pub struct Placing {
    pub seat: Seat,
    pub name: String,
    pub points: Vec<i32>,
    pub total: i32,
}

impl Breakdown {
    pub fn headline(&self, session: &Session) -> Message {
        let (header, names) = (session.header(), session.names());
        let named =
            Seat::all(names.len()).zip(&names).map(|(seat, name)| with_caveat(name, Caveat::of_seat(header, seat)));
        self.verdict
            .clone()
            .unwrap_or_else(|| winners(&Vec::from_iter(named), &session.referee().scores(), header.ranking()))
    }

    /// From the best score down.
    pub fn placings(&self, session: &Session) -> Vec<Placing> {
        let rows = Seat::all(self.seats.len()).zip(session.names()).zip(&self.seats).zip(session.referee().scores());
        let mut placings: Vec<_> =
            rows.map(|(((seat, name), points), total)| Placing { seat, name, points: points.clone(), total }).collect();
        let ranking = session.header().ranking();
        placings.sort_unstable_by_key(|placing| (Reverse(ranking.worth(placing.total)), placing.seat));
        placings
    }
}
