//! Undo takes back a tap, with whatever the app played for it, on one phone or at a live table.

use super::Session;
use crate::play::log::{Moves, Tap, as_moves};
use crate::play::refusal::MoveError;
use crate::rules::{Role, Seat};

impl Session {
    /// The tap to take back for someone looking at `seat`'s sheet. A bot's move is no tap.
    pub fn next_undo(&self, seat: Seat) -> Option<Tap> {
        self.log.last_tap(seat, self.referee.has_independent_seats(), |entry| !self.is_agreed_end(entry))
    }

    /// The game with a tap taken back, unless a later move would then be illegal or have another effect. Going back
    /// past the app's dice marks it as assisted.
    pub fn without(&self, tap: &Tap) -> Option<Self> {
        let (taken, kept) = self.log.parted(tap);
        let mut without = self.replay(kept)?;
        let mut later = self.log[tap.span.end..].iter().rev().zip(without.log.iter().rev());
        later.all(|(before, after)| before.lines == after.lines).then_some(())?;

        if taken.iter().any(|entry| entry.by_app) {
            without.header.notes.assisted = Some(true);
        }
        without.undone = [&self.undone[..], &[as_moves(taken)]].concat();
        Some(without)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The taps that Redo would play, the latest last.
    pub fn undone(&self) -> &[Moves] {
        &self.undone
    }

    /// The same game with these taps to redo. No save holds them.
    #[must_use]
    pub fn with_undone(self, undone: Vec<Moves>) -> Self {
        Self { undone, ..self }
    }

    /// Says whose tap it was.
    pub(super) fn undo(&mut self, seat: Seat) -> Option<Role> {
        let tap = self.next_undo(seat)?;
        *self = self.without(&tap)?;
        Some(tap.role)
    }

    /// Plays the last tap taken back again, and says whose it was.
    pub(super) fn redo(&mut self) -> Result<Option<Role>, MoveError> {
        let (first, tap) = (self.log.len(), self.undone.last().cloned().unwrap_or_default());
        self.repeat(&tap)?;
        self.undone.pop();
        Ok(self.log.get(first).map(|entry| entry.role))
    }
}
