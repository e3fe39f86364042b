//! Going over a game again, and new games made from it.

use super::header::{Header, Mode, Notes};
use super::session::Session;

const KEPT_IN_A_BRANCH: [&str; 3] = [Notes::SEED, Notes::BOTS, Notes::REAL_DICE];

impl Session {
    pub fn copy(&self) -> Option<Self> {
        self.up_to(self.log.len())
    }

    /// The game as it stood after this many moves.
    pub fn up_to(&self, moves: usize) -> Option<Self> {
        self.replay(self.log.get(..moves)?)
    }

    /// Each seat's score at the start, and at the end of each round.
    pub fn scores_by_round(&self) -> Option<Vec<Vec<i32>>> {
        let mut replayed = self.up_to(0)?;
        let mut rounds = vec![replayed.referee.scores()];
        for entry in &self.log {
            replayed.append(&entry.notation).ok()?;
            let round = replayed.referee.round() as usize;
            rounds.truncate(round);
            rounds.resize(round + 1, replayed.referee.scores());
        }
        Some(rounds)
    }

    /// A game of its own that goes on from here, with the same dice to come. Those have been seen, so it is assisted.
    pub fn branch(&self) -> Option<Self> {
        let mut notes = Notes::default();
        KEPT_IN_A_BRANCH.iter().for_each(|name| notes.copy_from(&self.header.notes, name));
        notes.set(Notes::ASSISTED, &true);
        let blank = Self::new(Header { notes, ..self.header.clone() }).ok()?;
        blank.replay(self.log.iter().filter(|entry| !self.is_table_end(entry)))
    }

    /// A new game in pencil mode, with this one's marks and the same dice to come.
    pub fn continue_in_pencil(&self) -> Option<Self> {
        let mut pencil = Self::new(Header { mode: Mode::Pencil, ..self.header.clone() }).ok()?;
        pencil.header.notes.copied_to_pencil(self.referee.round());
        for roll in self.log.iter().filter(|entry| !entry.faces().is_empty()) {
            pencil.append(&roll.notation).ok()?.by_app = roll.by_app;
        }
        for mark in (self.header.game.rulebook()?.copy_marks)(self.referee()) {
            pencil.play(&mark).ok()?;
        }
        Some(pencil)
    }
}
