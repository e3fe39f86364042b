//! Going over a game again, and new games made from it.

use super::Session;
use crate::play::entry::Entry;
use crate::play::header::Mode;
use crate::play::notes::Notes;
use crate::play::seats::Sitter;

impl Session {
    /// The game as it stood after this many moves.
    pub fn up_to(&self, moves: usize) -> Option<Self> {
        self.replay(self.log.get(..moves)?)
    }

    /// Each seat's score at the start, and at the end of each round.
    pub fn scores_by_round(&self) -> Option<Vec<Vec<i32>>> {
        let mut replayed = self.up_to(0)?;
        let mut rounds = vec![replayed.referee.scores()];
        for entry in self.log.iter() {
            replayed.append(&entry.notation, entry.by_app).ok()?;
            let round = replayed.referee.round() as usize;
            rounds.truncate(round);
            rounds.resize(round + 1, replayed.referee.scores());
        }
        Some(rounds)
    }

    /// The same players and rules, with new dice.
    pub fn rematch(&self) -> Option<Self> {
        let mut notes = Notes::default();
        notes.real_dice = Some(self.uses_real_dice());
        self.restarted(self.header.mode, notes)
    }

    /// Whether it can be sent as a challenge: one person has finished it, and every die came from its seed.
    pub fn can_challenge(&self) -> bool {
        let notes = &self.header.notes;
        let is_solo = self.header.seats().len() == 1 && !self.has_bots() && notes.live.is_none();
        let has_dice = self.rolls().any(|roll| !roll.faces.is_empty());
        is_solo && self.referee.is_over() && has_dice && notes.seed.as_ref().is_some_and(|seed| self.has_dice_of(seed))
    }

    /// A new game on the same dice, for the player of this name.
    pub fn taken_up_by(&self, player: String, today: &str) -> Option<Self> {
        let mut header = self.header.clone();
        header.set_seats(vec![Sitter::new(player, None)]);
        header.notes = Notes::default();
        header.notes.seed.clone_from(&self.header.notes.seed);
        self.header.daily().inspect(|date| header.notes.set_daily(date, today));
        Self::new(self.rulebook, header).ok()
    }

    /// A game of its own that goes on from here, with the same dice to come. Those have been seen, so it is assisted.
    pub fn branch(&self) -> Option<Self> {
        let (mut notes, ours) = (Notes::default(), self.header.notes.clone());
        (notes.seed, notes.real_dice, notes.assisted) = (ours.seed, ours.real_dice, Some(true));
        notes.earlier_seeds = ours.earlier_seeds;
        self.restarted(self.header.mode, notes)?.replay(self.log.iter().filter(|entry| !self.is_agreed_end(entry)))
    }

    /// The same game with no id or dates, to be stored as a copy.
    #[must_use]
    pub fn into_copy(self) -> Self {
        let origin = self.header.known_origin();
        self.with_notes(|notes| {
            *notes = notes.without(&["id", "created", "updated", "parted_from"]);
            notes.origin = origin;
        })
    }

    /// The same game without what is for this device alone.
    #[must_use]
    pub fn for_others(self) -> Self {
        self.with_notes(|notes| (notes.draft, notes.parted_from) = (None, None))
    }

    /// A copy in pencil mode, with this game's marks and the same dice to come. A game that came in a link has none.
    pub fn continue_in_pencil(&self) -> Option<Self> {
        let mut notes = (!self.header.is_received()).then(|| self.header.notes.clone())?;
        notes.draft = None;
        // It has all its marks after its last roll, so it cannot go back before that round.
        if self.header.table().or(self.header.daily()).is_some() {
            (notes.rolled_on, notes.pencil_from) = (None, Some(self.referee.round()));
        }
        let rolls = self.rolls().filter(|entry| !entry.faces.is_empty());
        let mut pencil = self.restarted(Mode::Pencil, notes)?.replay(rolls)?;
        pencil.header.fix_origin();
        for mark in (self.rulebook.copy_marks)(self.referee()) {
            pencil.play(&mark).ok()?;
        }
        pencil.can_be_stored().then_some(pencil)
    }

    /// A new session from this one's header and the given moves.
    pub(super) fn replay<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Option<Self> {
        let mut session = Self::new(self.rulebook, self.header.clone()).ok()?;
        for entry in entries {
            session.append(&entry.notation, entry.by_app).ok()?;
        }
        Some(session)
    }

    pub(super) fn restarted(&self, mode: Mode, notes: Notes) -> Option<Self> {
        let mut header = self.header.clone();
        (header.mode, header.notes) = (mode, notes);
        Self::new(self.rulebook, header).ok()
    }
}
