//! Ending a game at a table with a code in the round in which it ended on someone else's phone.

use super::Session;
use crate::msg;
use crate::play::entry::Entry;
use crate::play::header::Mode;
use crate::play::limits::{MOST_MOVES, ROOM_TO_STORE};
use crate::play::notes::Notes;
use crate::play::refusal::MoveError;
use crate::rules::{Role, require};

/// What naming the table's last round does to this sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndPreview {
    Unchanged,
    GoesBack,
    StopsHere,
    PlaysOn,
    /// Rounds that were set aside come back.
    RoundsReturn {
        up_to: u32,
    },
}

impl Session {
    /// What `Command::EndInRound` would do, or why it would be refused.
    pub fn preview_end(&self, round: u32) -> Result<EndPreview, MoveError> {
        if self.header.last_round() == Some(round) {
            return Ok(EndPreview::Unchanged);
        }
        let (now, then) = (self.referee.round(), self.ended_in_round(round)?.referee.round());
        Ok(match () {
            () if then < now => EndPreview::GoesBack,
            () if then > now => EndPreview::RoundsReturn { up_to: then },
            () if then < round => EndPreview::PlaysOn,
            () => EndPreview::StopsHere,
        })
    }

    /// Whether the sheet has been changed since it went back. Any other ending loses those changes, since it starts
    /// from the moves that were set aside.
    pub fn has_corrections(&self) -> bool {
        let (Some(round), Ok(whole)) = (self.header.last_round(), self.without_agreed_end()) else { return false };
        let marks = |entries: &[Entry]| {
            let marks = entries.iter().filter(|entry| entry.role != Role::Table);
            marks.map(|entry| entry.notation.clone()).collect::<Vec<_>>()
        };
        self.header.notes.rolled_on.is_some() && marks(&self.log) != marks(whole.up_to_end_of(round))
    }

    /// Whether it is over, or its own sheet makes this round the last.
    pub fn is_ending(&self) -> bool {
        self.referee.is_over() || self.rulebook.last_round.is_some_and(|last| (last.is_reached)(self.referee()))
    }

    /// The game as it is once this round has been named the last.
    pub fn ended_in_round(&self, round: u32) -> Result<Self, MoveError> {
        let call = self.call_of_end()?;
        // Starting again from the moves that were set aside would lose any corrections.
        if self.header.last_round() == Some(round) {
            return Ok(self.clone());
        }
        let first = self.header.notes.pencil_from.unwrap_or(0);
        require(round > 0, MoveError::Refused(msg!("ending-round-zero")))?;
        require(round >= first, MoveError::Refused(msg!("ending-before-copy", round = first)))?;
        let whole = self.without_agreed_end()?;
        let reached = whole.referee.round();
        require(
            !whole.is_ending() || reached >= round,
            MoveError::Refused(msg!("ending-own-earlier", round = reached)),
        )?;

        let (kept, mut notes) = (whole.up_to_end_of(round), whole.header.notes.clone());
        let goes_back = kept.len() < whole.log.len();
        notes.last_round = Some(round);
        notes.rolled_on = goes_back.then(|| whole.log.iter().map(|entry| entry.notation.clone()).collect());
        let mut ended = whole.rebuilt(notes, kept.iter().map(|entry| &entry.notation))?;
        // In pencil the player may have finished already, and marked on after that.
        if goes_back && !ended.referee.is_over() {
            ended.play(call)?;
        }
        ended.call_end_if_due();
        Ok(ended)
    }

    /// The whole earlier log comes back, so that going back cannot be used to replay a round with hindsight.
    pub(super) fn without_agreed_end(&self) -> Result<Self, MoveError> {
        self.call_of_end()?;
        let mut notes = self.header.notes.clone();
        notes.last_round = None;
        match notes.rolled_on.take() {
            Some(set_aside) => self.rebuilt(notes, set_aside.iter()),
            None => self.rebuilt(
                notes,
                self.log.iter().filter(|entry| !self.is_agreed_end(entry)).map(|entry| &entry.notation),
            ),
        }
    }

    /// No roll may follow that of the last round.
    pub(super) fn has_rolled_last_round(&self) -> bool {
        self.header.last_round().is_some_and(|last| self.referee.round() >= last)
    }

    /// A referee lets the round be played out after the call. In pencil it is final, so the player taps for it.
    pub(super) fn call_end_if_due(&mut self) {
        if self.header.mode == Mode::Rules && self.has_rolled_last_round() {
            // The rules refuse it if it has been called already.
            self.call_of_end().and_then(|call| self.play(call)).ok();
        }
    }

    /// Whether this is the call that the app made for the table, which Undo passes over.
    pub(super) fn is_agreed_end(&self, entry: &Entry) -> bool {
        entry.role == Role::Table && self.header.mode == Mode::Rules && self.header.last_round().is_some()
    }

    fn call_of_end(&self) -> Result<&'static str, MoveError> {
        self.header.table().and(self.rulebook.last_round).map(|last| last.call).ok_or(MoveError::NOT_ALLOWED)
    }

    fn up_to_end_of(&self, round: u32) -> &[Entry] {
        &self.log[..self.log.roll_positions().get(round as usize).copied().unwrap_or(self.log.len())]
    }

    /// At a table, every roll is the app's.
    fn rebuilt<'a>(&self, notes: Notes, mut moves: impl Iterator<Item = &'a String>) -> Result<Self, MoveError> {
        let mut session = self.restarted(self.header.mode, notes).ok_or(MoveError::NOT_ALLOWED)?;
        moves.try_for_each(|notation| session.append(notation, true))?;
        require(session.log.len() <= MOST_MOVES, MoveError::TooManyMoves)?;
        session.check_room(ROOM_TO_STORE).map(|()| session)
    }
}
