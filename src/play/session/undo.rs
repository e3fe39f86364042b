//! Undo takes back a tap, with whatever the app played for it. A bot's move is no tap.

use super::Session;
use crate::play::entry::Entry;
use crate::rules::{Role, Seat};

/// What an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// Whose tap it was.
    pub role: Role,
    /// Where the tap starts in the log.
    first: usize,
    /// Only this seat's moves go; with `None`, everything from `first` on.
    only: Option<Seat>,
}

impl Session {
    /// Finds the tap to take back for someone looking at `seat`'s sheet.
    pub fn next_undo(&self, seat: Seat) -> Option<Undo> {
        let taps =
            || self.log.iter().enumerate().rev().filter(|(_, entry)| entry.is_tap() && !self.is_automatic(entry));
        let independent = self.referee.has_independent_seats();
        let own = taps()
            .take_while(|(_, entry)| independent && matches!(entry.role, Role::Seat(_)))
            .find(|(_, entry)| entry.role == Role::Seat(seat));
        // With no tap of its own, the seat takes back the table's latest: a slip on Done must not cost the whole roll.
        let (last, &Entry { role, .. }) = own.or_else(|| taps().next())?;

        let before = self.log[..last].iter().enumerate().rev().find(|(_, entry)| entry.role == role);
        let first = before.filter(|(_, entry)| entry.leads_on).map_or(last, |(position, _)| position);
        let only = if let (Role::Seat(seat), true) = (role, independent) { Some(seat) } else { None };
        Some(Undo { role, first, only })
    }

    /// Takes back a tap and says whose it was. Going back past the app's dice marks the game as assisted.
    pub(super) fn undo(&mut self, seat: Seat) -> Option<Role> {
        let Undo { role, first, only } = self.next_undo(seat)?;
        let (earlier, later) = self.log.split_at(first);
        let (taken, kept): (Vec<_>, Vec<_>) =
            later.iter().cloned().partition(|entry| only.is_none_or(|seat| entry.role == Role::Seat(seat)));
        let replayed = self.replay(earlier.iter().chain(&kept))?;

        self.replace_keeping_redo(replayed);
        if taken.iter().any(|entry| entry.by_app) {
            self.header.notes.assisted = Some(true);
        }
        self.undone.push(taken);
        Some(role)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays the last tap taken back again, and says whose it was.
    pub(super) fn redo(&mut self) -> Option<Role> {
        let taken = self.undone.pop()?;
        for entry in &taken {
            self.append(&entry.notation).ok()?.by_app = entry.by_app;
        }
        taken.first().map(|entry| entry.role)
    }
}
