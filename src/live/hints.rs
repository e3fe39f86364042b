//! Help at a table. Where the players compete it needs the host's leave, and marks only the seat that had it.

use super::record::Arrangement;
use super::refusal::{Fault, Refusal};
use super::table::Table;
use crate::msg;
use crate::play::PhoneId;
use crate::rules::{Seat, Verdict, require};

impl Table {
    /// Whether its game is one that a seat wins, and not the whole party.
    pub fn is_contest(&self) -> bool {
        matches!(self.session.referee().verdict(), None | Some(Verdict::Unscored))
    }

    pub fn gives_hints(&self) -> bool {
        self.pace.is_none() && (self.allows_hints || !self.is_contest() || self.session.header().seats().len() == 1)
    }

    /// With no seat named, the hint is for all of the phone's.
    pub(super) fn with_hint(&self, phone: PhoneId, seat: Option<Seat>) -> Result<Arrangement, Refusal> {
        require(self.gives_hints(), Fault::Forbidden.because(msg!("live-hints-are-off")))?;
        let mut next = self.arrangement();
        let seats: Vec<_> = next.seats_of(phone).filter(|own| seat.is_none_or(|seat| seat == *own)).collect();
        if self.is_contest() {
            require(!seats.is_empty(), Fault::Forbidden.because(msg!("live-only-watching")))?;
            seats.into_iter().for_each(|seat| next.mark_assisted(seat));
        } else {
            next.assisted = true;
        }
        Ok(next)
    }

    /// Whether such a hint is allowed, and would mark nothing new.
    pub(super) fn has_had_hint(&self, phone: PhoneId, seat: Option<Seat>) -> bool {
        self.with_hint(phone, seat).is_ok_and(|next| next == self.arrangement())
    }
}
