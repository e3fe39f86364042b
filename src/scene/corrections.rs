//! The real dice that have been corrected on this screen, so that Undo and Redo pass through each in its turn.
//!
//! A correction rewrites a roll and leaves no move in the log. Taking it back is the same command with the old face,
//! on one phone as at a live table.

use crate::play::{Command, Session};
use crate::rules::Face;

const MOST_KEPT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    /// The roll's position in the log, or `None` for one that is still being tapped in.
    pub roll: Option<usize>,
    pub index: usize,
    wrong: Face,
    right: Face,
    /// The length of the log when it was made, and how many dice had been tapped in.
    after: (usize, usize),
    /// This screen's taps since, less those taken back.
    taps_since: i32,
    is_undone: bool,
}

/// The one that was last made, undone or redone comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corrections(Vec<Correction>);

impl Correction {
    /// `None` if there is no such die, or it shows that face already.
    pub fn of(session: &Session, entered: &[Face], roll: Option<usize>, index: usize, right: Face) -> Option<Self> {
        let wrong = face_of(session, entered, roll, index).filter(|wrong| *wrong != right)?;
        let after = (session.log().len(), entered.len());
        Some(Self { roll, index, wrong, right, after, taps_since: 0, is_undone: false })
    }

    /// What it has the die show.
    pub fn face(self) -> Face {
        if self.is_undone { self.wrong } else { self.right }
    }

    fn reversed(self) -> Self {
        Self { is_undone: !self.is_undone, taps_since: 0, ..self }
    }

    /// It does not once its roll has been taken back, or someone else has changed the die.
    fn stands(self, session: &Session, entered: &[Face]) -> bool {
        face_of(session, entered, self.roll, self.index) == Some(self.face())
            && (self.roll.is_some() || session.log().len() == self.after.0)
    }
}

impl Corrections {
    /// What Undo asks for, if the last thing done here was a correction.
    pub fn to_undo(&self, session: &Session, entered: &[Face]) -> Option<Correction> {
        let last = self.0.iter().rfind(|made| !made.is_undone && made.stands(session, entered))?;
        // One Undo can take back several taps, and a table can refuse one that has been counted.
        let is_last_step = last.taps_since <= 0 || session.log().len() <= last.after.0;
        (is_last_step && entered.len() <= last.after.1).then(|| last.reversed())
    }

    /// What Redo asks for, if the last thing taken back was a correction.
    pub fn to_redo(&self, session: &Session, entered: &[Face]) -> Option<Correction> {
        let last = self.0.iter().rfind(|made| made.is_undone && made.stands(session, entered))?;
        (last.taps_since >= 0 && entered.len() <= last.after.1).then(|| last.reversed())
    }

    /// Takes out the earlier state of a correction. After one that is new, there is nothing to redo.
    pub fn make_way_for(&mut self, next: Correction) {
        match self.0.iter().rposition(|made| made.reversed() == next) {
            Some(earlier) => _ = self.0.remove(earlier),
            None => self.0.retain(|made| !made.is_undone),
        }
    }

    pub fn add(&mut self, correction: Correction) {
        self.0.push(correction);
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    /// As they are once this screen's command has been carried out.
    #[must_use]
    pub fn after(&self, command: &Command) -> Self {
        let taps = match command {
            Command::Undo(_) => -1,
            _ => i32::from(command.plays() || matches!(command, Command::Redo)),
        };
        let mut kept = self.0.clone();
        kept.retain(|made| !command.plays() || !made.is_undone && made.roll.is_some());
        kept.iter_mut().for_each(|made| made.taps_since += taps);
        Self(kept)
    }

    /// For a tab to remember over a reload. A list of numbers takes the least code to read back.
    pub fn to_numbers(&self) -> Vec<i32> {
        let mut numbers = Vec::new();
        for &Correction { roll, index, wrong, right, after: (moves, entered), taps_since, is_undone } in &self.0 {
            let (roll, wrong, right) = (roll.map_or(-1, |roll| roll as i32), wrong.pips().into(), right.pips().into());
            numbers.extend([
                roll,
                index as i32,
                wrong,
                right,
                moves as i32,
                entered as i32,
                taps_since,
                is_undone.into(),
            ]);
        }
        numbers
    }

    pub fn from_numbers(numbers: &[i32]) -> Self {
        let read = |&[roll, index, wrong, right, moves, entered, taps_since, is_undone]: &[i32; 8]| {
            Some(Correction {
                roll: roll.try_into().ok(),
                index: index as usize,
                wrong: Face::with_pips(wrong as u8)?,
                right: Face::with_pips(right as u8)?,
                after: (moves as usize, entered as usize),
                taps_since,
                is_undone: is_undone != 0,
            })
        };
        Self(numbers.as_chunks().0.iter().filter_map(read).collect())
    }
}

fn face_of(session: &Session, entered: &[Face], roll: Option<usize>, index: usize) -> Option<Face> {
    match roll {
        Some(roll) => session.log().get(roll)?.faces().get(index).copied(),
        None => entered.get(index).copied(),
    }
}
