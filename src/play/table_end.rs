//! Ending a table game in the round in which it ended on someone else's phone.

use super::entry::Entry;
use super::header::{Mode, Notes};
use super::session::{MoveError, Session};
use crate::rules::Role;
use crate::rules::kingdom::Kingdom;

const END: &str = "end";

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
    /// Whether the table's last round has been rolled, so that no roll may follow.
    pub fn has_rolled_last_round(&self) -> bool {
        self.header.last_round().is_some_and(|last| self.referee.round() >= last)
    }

    /// Makes `round` the last, in place of any named before. Later rounds are set aside, which is not assistance.
    ///
    /// A refusal changes nothing, and nor does naming the same round again.
    pub fn end_in_round(&mut self, round: u32) -> Result<(), MoveError> {
        if self.header.last_round() != Some(round) {
            *self = self.ended_in_round(round)?;
        }
        Ok(())
    }

    /// What [`Self::end_in_round`] would do, or why it would refuse.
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
        let Some(set_aside) = self.header.notes.get::<Vec<String>>(Notes::ROLLED_ON) else { return false };
        let last_round = self.header.last_round().unwrap_or_default() as usize;
        let mut rolls = set_aside.iter().enumerate().filter(|(_, notation)| notation.starts_with("roll"));
        let kept = &set_aside[..rolls.nth(last_round).map_or(set_aside.len(), |(position, _)| position)];
        let is_a_mark = |notation: &&String| *notation != END;
        !self.log.iter().map(|entry| &entry.notation).filter(is_a_mark).eq(kept.iter().filter(is_a_mark))
    }

    fn ended_in_round(&self, round: u32) -> Result<Self, MoveError> {
        let refuse = |why| Err(MoveError::Refused(why));
        let first = self.header.notes.get(Notes::PENCIL_FROM).unwrap_or(0_u32);
        if round == 0 {
            return refuse("The first round is round 1.".to_owned());
        }
        if round < first {
            return refuse(format!("This copy in pencil began in round {first}. End the refereed game instead."));
        }
        let whole = self.without_table_end()?;
        let reached = whole.referee.round();
        if whole.is_ending() && reached < round {
            return refuse(format!("Your own sheet ended the game earlier, in round {reached}."));
        }

        let next_roll = whole.roll_positions.get(round as usize).copied();
        let mut ended = whole.replay(&whole.log[..next_roll.unwrap_or(whole.log.len())]).ok_or_else(unreadable)?;
        ended.header.notes.set(Notes::LAST_ROUND, &round);
        if next_roll.is_some() {
            let moves: Vec<_> = whole.log.iter().map(|entry| entry.notation.clone()).collect();
            ended.header.notes.set(Notes::ROLLED_ON, &moves);
            // In pencil the player may have finished already, and marked on after that.
            if !ended.referee.is_over() {
                ended.play(END)?;
            }
        }
        ended.call_end_if_due();
        Ok(ended)
    }

    fn is_ending(&self) -> bool {
        self.referee.is_over() || self.referee().state::<Kingdom>().is_some_and(Kingdom::is_last_round)
    }

    /// Forgets the table's last round, and brings back any rounds that were set aside.
    pub fn take_back_table_end(&mut self) -> Result<(), MoveError> {
        *self = self.without_table_end()?;
        Ok(())
    }

    /// A referee lets the round be played out after `end`. In pencil it is final, so the player taps for it.
    pub(super) fn call_end_if_due(&mut self) {
        if self.header.mode == Mode::Rules && self.has_rolled_last_round() {
            // It is refused only if the game is already ending.
            self.append(END).ok();
        }
    }

    /// Whether the app played this `end` for the table, so that Undo passes over it.
    pub(super) fn is_table_end(&self, entry: &Entry) -> bool {
        entry.role == Role::Table && self.header.mode == Mode::Rules && self.header.last_round().is_some()
    }

    /// The whole earlier log comes back, so that going back cannot be used to replay a round with hindsight.
    fn without_table_end(&self) -> Result<Self, MoveError> {
        let played = self.log.iter().filter(|entry| !self.is_table_end(entry));
        let set_aside: Option<Vec<String>> = self.header.notes.get(Notes::ROLLED_ON);
        let mut whole = self.replay([]).ok_or_else(unreadable)?;
        whole.header.notes.remove(Notes::LAST_ROUND);
        whole.header.notes.remove(Notes::ROLLED_ON);
        for notation in set_aside.unwrap_or_else(|| played.map(|entry| entry.notation.clone()).collect()) {
            let entry = whole.append(&notation)?;
            entry.by_app = entry.is_chance();
        }
        Ok(whole)
    }
}

impl Notes {
    /// A copy in pencil has all its marks after its last roll, so it cannot go back before that round.
    pub(super) fn copied_to_pencil(&mut self, round: u32) {
        if self.has(Self::TABLE) {
            self.remove(Self::ROLLED_ON);
            self.set(Self::PENCIL_FROM, &round);
        }
    }
}

fn unreadable() -> MoveError {
    MoveError::Unreadable("This game cannot be replayed.".to_owned())
}
