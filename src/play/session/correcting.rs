//! Putting right a real die that was tapped in wrongly, without taking back what has been played since.

use super::Session;
use crate::msg;
use crate::play::refusal::MoveError;
use crate::rules::{Face, Seat};

/// One die of a roll in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RolledDie {
    /// The roll's position in the log.
    pub roll: usize,
    pub index: usize,
}

impl Session {
    /// The real dice with these pips that this seat rolled for itself, from its latest roll back.
    pub fn real_dice_of(&self, seat: Seat, pips: u8) -> impl Iterator<Item = RolledDie> {
        let is_own = move |roll: &usize| self.log[*roll].lines.first().is_some_and(|line| line.seat == Some(seat));
        let dice_in = move |roll: usize| {
            let faces = self.log[roll].faces().into_iter().enumerate();
            faces.filter(move |(_, face)| face.pips() == pips).map(move |(index, _)| RolledDie { roll, index })
        };
        let rolls = self.log.roll_positions().iter().rev().copied().filter(is_own);
        rolls.flat_map(dice_in).take_while(|die| !self.log[die.roll].by_app)
    }

    /// The die counts as unused if every later step can still be played, and has the same effects.
    pub(super) fn correct_die(&mut self, RolledDie { roll, index }: RolledDie, face: Face) -> Result<(), MoveError> {
        let not_allowed = || MoveError::NOT_ALLOWED;
        let entry =
            self.log.get(roll).filter(|entry| !entry.by_app && self.allows_real_dice()).ok_or_else(not_allowed)?;
        let mut faces = entry.faces();
        *faces.get_mut(index).ok_or_else(not_allowed)? = face;

        let mut corrected = self.up_to(roll).ok_or_else(not_allowed)?;
        corrected.enter_dice(&faces)?;
        for later in self.log[roll + 1..].iter().filter(|later| !later.forced) {
            let position = corrected.log.len();
            if corrected.play_with_forced(&later.notation).is_err() || corrected.log[position].lines != later.lines {
                return Err(MoveError::Refused(msg!("die-already-used")));
            }
            corrected.log.set_by_app(position, later.by_app);
        }
        self.replace_keeping_redo(corrected);
        Ok(())
    }
}
