//! Going over a game again, and new games made from it.

use super::Session;
use crate::msg;
use crate::play::dice;
use crate::play::entry::Entry;
use crate::play::header::{Header, Mode};
use crate::play::limits::MOST_MOVES;
use crate::play::notes::Notes;
use crate::play::refusal::MoveError;
use crate::rules::require;

impl Session {
    /// The game as it stood after this many moves.
    pub fn up_to(&self, moves: usize) -> Option<Self> {
        self.replay(self.log.get(..moves)?)
    }

    /// The same start with other notes and other moves, each with whether the app rolled it.
    pub fn rebuilt<'a>(
        &self,
        notes: Notes,
        moves: impl IntoIterator<Item = (&'a str, bool)>,
    ) -> Result<Self, MoveError> {
        let mut session =
            self.restarted(self.header.mode, notes).ok_or(MoveError::Refused(msg!("command-not-allowed")))?;
        for (notation, by_app) in moves {
            let entry = session.append(notation)?;
            entry.by_app = by_app && entry.is_chance();
        }
        require(session.log.len() <= MOST_MOVES, MoveError::TooManyMoves)?;
        session.room().ok_or(MoveError::TooLarge).map(|_| session)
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

    /// The same players and rules, with new dice.
    pub fn rematch(&self) -> Option<Self> {
        let mut notes = Notes::default();
        (notes.real_dice, notes.bots) = (Some(self.uses_real_dice()), self.header.notes.bots.clone());
        self.restarted(self.header.mode, notes)
    }

    /// Whether it can be sent as a challenge: one person has finished it, and every die came from its seed.
    pub fn can_challenge(&self) -> bool {
        let notes = &self.header.notes;
        let faces: Vec<_> = self.rolls().flat_map(Entry::faces).collect();
        let are_from = |seed: &String| faces.iter().enumerate().all(|(n, face)| *face == dice::face(seed, n));
        let is_solo = self.players().len() == 1 && !self.has_bots() && notes.live.is_none();
        is_solo && self.referee.is_over() && !faces.is_empty() && notes.seed.as_ref().is_some_and(are_from)
    }

    /// A new game on the same dice, for the player of this name.
    pub fn taken_up_by(&self, player: String, today: &str) -> Option<Self> {
        let mut notes = self.rulebook.session_rules.notes_for_challenged(&self.header.notes, today);
        notes.seed.clone_from(&self.header.notes.seed);
        Self::new(self.rulebook, Header { notes, players: vec![player], ..self.header.clone() }).ok()
    }

    /// A game of its own that goes on from here, with the same dice to come. Those have been seen, so it is assisted.
    pub fn branch(&self) -> Option<Self> {
        let (mut notes, ours) = (Notes::default(), self.header.notes.clone());
        (notes.seed, notes.bots, notes.real_dice, notes.assisted) = (ours.seed, ours.bots, ours.real_dice, Some(true));
        self.restarted(self.header.mode, notes)?.replay(self.log.iter().filter(|entry| !self.is_automatic(entry)))
    }

    /// A new game in pencil mode, with this one's marks and the same dice to come.
    pub fn continue_in_pencil(&self) -> Option<Self> {
        let blank = self.restarted(Mode::Pencil, self.rulebook.session_rules.notes_for_pencil(self))?;
        let mut pencil = blank.replay(self.log.iter().filter(|entry| !entry.faces().is_empty()))?;
        for mark in (self.rulebook.copy_marks)(self.referee()) {
            pencil.play(&mark).ok()?;
        }
        Some(pencil)
    }

    /// A new session from this one's header and the given moves.
    pub(super) fn replay<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Option<Self> {
        let mut session = Self::new(self.rulebook, self.header.clone()).ok()?;
        for entry in entries {
            session.append(&entry.notation).ok()?.by_app = entry.by_app;
        }
        Some(session)
    }

    fn restarted(&self, mode: Mode, notes: Notes) -> Option<Self> {
        Self::new(self.rulebook, Header { mode, notes, ..self.header.clone() }).ok()
    }
}
