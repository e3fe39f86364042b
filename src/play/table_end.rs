//! Ending a table game in the round in which it ended on someone else's phone.

use super::entry::Entry;
use super::header::{Mode, Notes};
use super::session::{MoveError, Session};
use crate::rules::Role;

const END: &str = "end";

impl Session {
    /// Whether the table's last round has been rolled, so that no roll may follow.
    pub fn has_rolled_last_round(&self) -> bool {
        self.header.last_round().is_some_and(|last| self.referee.round() >= last)
    }

    /// Makes `round` the last, in place of any named before. Later rounds are set aside, which is not assistance.
    ///
    /// A refusal changes nothing.
    pub fn end_in_round(&mut self, round: u32) -> Result<(), MoveError> {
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
        if whole.referee.is_over() && reached < round {
            return refuse(format!("Your own sheet ended the game earlier, in round {reached}."));
        }

        let next_roll = whole.roll_positions.get(round as usize).copied();
        let mut ended = whole.replay(&whole.log[..next_roll.unwrap_or(whole.log.len())]).ok_or_else(unreadable)?;
        ended.header.notes.set(Notes::LAST_ROUND, &round);
        if next_roll.is_some() {
            let moves: Vec<_> = whole.log.iter().map(|entry| entry.notation.clone()).collect();
            ended.header.notes.set(Notes::ROLLED_ON, &moves);
            ended.play(END)?;
        }
        ended.call_end_if_due();
        *self = ended;
        Ok(())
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
