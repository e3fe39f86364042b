//! Answering chance, with real dice or the app's.

use super::dice;
use super::header::Notes;
use super::session::{MoveError, Session};
use crate::rules::{Chance, Face, Role, write_roll};

impl Session {
    /// Taps in real dice.
    pub fn enter_roll(&mut self, faces: &[Face]) -> Result<(), MoveError> {
        let mut notation = String::new();
        write_roll(&mut notation, faces).map_err(|_| MoveError::NothingToRoll)?;
        self.tap(&notation)
    }

    /// Answers the awaited chance with the app's dice, and any that carries it on.
    pub fn roll(&mut self) -> Result<(), MoveError> {
        loop {
            let (seed, rolled, position) = (self.seed(), self.outcomes_so_far(), self.log.len());
            match self.referee.awaited().filter(|_| !self.has_rolled_last_round()).ok_or(MoveError::NothingToRoll)? {
                Chance::Dice(count) => {
                    self.enter_roll(&(rolled..rolled + count).map(|n| dice::face(&seed, n)).collect::<Vec<_>>())?
                }
                Chance::Draw(options) => {
                    self.tap(&format!("draw {}", options[dice::pick(&seed, rolled, options.len())]))?
                }
            }
            self.log[position].by_app = true;
            self.call_end_if_due();
            if !self.referee.rolls_on() {
                return Ok(());
            }
        }
    }

    fn seed(&self) -> String {
        self.header.notes.text(Notes::SEED).unwrap_or_default()
    }

    fn outcomes_so_far(&self) -> usize {
        self.rolls().map(|entry| if let Role::Chance(count) = entry.role { count } else { 0 }).sum()
    }
}
