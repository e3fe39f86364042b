//! Answering chance, with real dice or the app's.

use std::fmt::Display;

use super::Session;
use crate::play::dice;
use crate::play::refusal::MoveError;
use crate::rules::{Chance, Face, Role, write_roll};

/// A seed such as "fixed 1224 k3x9" gives those faces first, and dice like any other seed's after them.
const FIXED: &str = "fixed ";

fn face(seed: &str, n: usize) -> Face {
    let fixed = seed.strip_prefix(FIXED).and_then(|faces| faces.bytes().take_while(u8::is_ascii_digit).nth(n));
    fixed.and_then(|digit| Face::with_pips(digit - b'0')).unwrap_or_else(|| dice::face(seed, n))
}

/// `faces` has a digit for each of the first dice, and the rest come from `seed`.
pub fn fixed_seed(faces: &str, seed: &str) -> String {
    [FIXED, faces, " ", seed].concat()
}

impl Session {
    /// With a [`fixed_seed`]. Such a game is assisted.
    #[must_use]
    pub fn with_fixed_dice(self, faces: &str, seed: &str) -> Self {
        self.with_notes(|notes| (notes.seed, notes.assisted) = (Some(fixed_seed(faces, seed)), Some(true)))
    }

    /// Whether its first dice were chosen, as a lesson's are, so that its score compares with no other.
    pub fn has_fixed_dice(&self) -> bool {
        self.header.notes.seed.as_ref().is_some_and(|seed| seed.starts_with(FIXED))
    }

    /// Whether every die came from this seed.
    pub fn has_dice_of(&self, seed: &str) -> bool {
        self.rolls().flat_map(|roll| &roll.faces).enumerate().all(|(n, face)| *face == dice::face(seed, n))
    }

    /// The chance move that may be played now.
    pub fn awaited(&self) -> Option<Chance> {
        self.referee.awaited().filter(|_| !self.has_rolled_last_round())
    }

    pub fn allows_real_dice(&self) -> bool {
        self.header.table().is_none() && self.header.daily().is_none()
    }

    pub fn uses_real_dice(&self) -> bool {
        self.header.notes.real_dice == Some(true) && self.allows_real_dice()
    }

    pub(super) fn enter_dice(&mut self, faces: &[impl Display]) -> Result<(), MoveError> {
        let mut notation = String::new();
        write_roll(&mut notation, faces).map_err(|_| MoveError::NothingToRoll)?;
        self.play_with_forced(&notation)
    }

    /// Answers the awaited chance with the app's dice, and any that carries it on.
    pub(super) fn roll(&mut self) -> Result<(), MoveError> {
        let seed = self.header.notes.seed_of_die(self.outcomes_so_far()).unwrap_or_default().to_owned();
        self.roll_from(&seed)
    }

    pub(super) fn roll_from(&mut self, seed: &str) -> Result<(), MoveError> {
        loop {
            let (rolled, position) = (self.outcomes_so_far(), self.log.len());
            match self.awaited().ok_or(MoveError::NothingToRoll)? {
                Chance::Dice(count) => {
                    self.enter_dice(&(rolled..rolled + count).map(|n| face(seed, n)).collect::<Vec<_>>())?
                }
                Chance::Sided(dice) => {
                    let side = |(n, sides): (usize, u8)| dice::pick(seed, n, sides.into()) + 1;
                    self.enter_dice(&Vec::from_iter((rolled..).zip(dice).map(side)))?
                }
                Chance::Draw(options) => {
                    self.play_with_forced(&format!("draw {}", options[dice::pick(seed, rolled, options.len())]))?
                }
            }
            self.log.set_by_app(position, true);
            self.call_end_if_due();
            if !self.referee.rolls_on() {
                return Ok(());
            }
        }
    }

    fn outcomes_so_far(&self) -> usize {
        self.rolls().map(|entry| if let Role::Chance(count) = entry.role { count } else { 0 }).sum()
    }
}
