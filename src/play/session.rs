//! A game in play: its header, its list of moves, and the state that replaying them gives.

use super::document::ReadError;
use super::entry::Entry;
use super::header::{Header, Notes, Summary, to_json};
use super::referee::Referee;
use super::save::{self, MOST_MOVES, SAVE_FILE};
use super::text::FileText;
use super::writing::APP_ROLL;
use crate::bots::Level;
use crate::rules::Seat;
use crate::rules::pencil::{Marked, Pencil};
use crate::words;

/// A comma, and for a roll its letter in `rolled_by`.
const BYTES_AROUND_A_MOVE: usize = 2;
/// This near the limit, the room is counted exactly before each move.
const RECOUNT_BELOW: usize = 1 << 16;

pub struct Session {
    pub(super) header: Header,
    pub(super) referee: Box<dyn Referee>,
    pub(super) log: Vec<Entry>,
    /// The log as the inside of a JSON list, kept because all of it is stored after every tap.
    pub(super) log_json: String,
    /// Where the chance moves are in the log, so that no tap has to search it.
    pub(super) roll_positions: Vec<usize>,
    /// The taps taken back, the latest last.
    pub(super) undone: Vec<Vec<Entry>>,
    pub(super) names: Vec<String>,
    pub(super) bots: Vec<Option<Level>>,
    /// No more than the bytes left under the size limit. Counting them exactly on every move would be slow.
    pub(super) spare_bytes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Refused(String),
    #[error("This game has reached the limit of 50,000 moves.")]
    TooManyMoves,
    #[error("This game has reached the limit of 2 MiB.")]
    TooLarge,
    #[error("There is nothing to roll now.")]
    NothingToRoll,
}

impl Session {
    pub fn new(header: Header) -> Result<Self, ReadError> {
        let unlinked = || ReadError::Start(format!("The rules of {} are not loaded.", header.game.about.title));
        let referee = (header.game.rulebook().ok_or_else(unlinked)?.start)(header.mode, &header.start)
            .map_err(|error| ReadError::Start(words::start_error(&error, header.game.about)))?;
        Ok(Self {
            names: header.names(),
            bots: header.bots(),
            header,
            referee,
            log: Vec::new(),
            log_json: String::new(),
            roll_positions: Vec::new(),
            undone: Vec::new(),
            spare_bytes: 0,
        })
    }

    pub fn read(file: &[u8]) -> Result<Self, ReadError> {
        Self::read_text(SAVE_FILE.text_of(&FileText::decode(file))?)
    }

    pub fn read_text(text: &str) -> Result<Self, ReadError> {
        match Self::read_up_to_fault(text)? {
            (session, None) => Ok(session),
            (_, Some(fault)) => Err(fault),
        }
    }

    /// A damaged save as far as its last good move, if that much can be read.
    pub fn rescue(text: &str) -> Option<Self> {
        let attempt = |text: &str| Self::read_up_to_fault(text).ok().map(|(session, _)| session);
        attempt(text).or_else(|| attempt(&save::mend_truncated(text)?))
    }

    fn read_up_to_fault(text: &str) -> Result<(Self, Option<ReadError>), ReadError> {
        let (header, moves) = save::read(text)?;
        let rolled_by = header.notes.text(Notes::ROLLED_BY).unwrap_or_default();
        let mut rolled_by = rolled_by.chars();
        let mut session = Self::new(header)?;
        for (index, text) in moves.into_iter().enumerate() {
            match session.append(&text) {
                Ok(entry) => entry.by_app = entry.is_chance() && rolled_by.next() == Some(APP_ROLL),
                Err(why) => return Ok((session, Some(ReadError::Move { number: index + 1, text, why }))),
            }
        }
        Ok((session, None))
    }

    /// A new session from this one's header and the given moves.
    pub(super) fn replay<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Option<Self> {
        let mut session = Self::new(self.header.clone()).ok()?;
        for entry in entries {
            session.append(&entry.notation).ok()?.by_app = entry.by_app;
        }
        Some(session)
    }

    pub(super) fn append(&mut self, notation: &str) -> Result<&mut Entry, MoveError> {
        let last = self.log.len();
        let mut entry = self.referee.play(notation, &self.names)?;
        entry.for_bot = entry.chooser.is_some_and(|seat| self.is_bot(seat));
        self.log_json.extend([if last == 0 { "" } else { "," }, &to_json(&entry.notation)]);
        self.roll_positions.extend(entry.is_chance().then_some(last));
        self.log.push(entry);
        Ok(&mut self.log[last])
    }

    /// Plays exactly one move.
    pub fn play(&mut self, notation: &str) -> Result<(), MoveError> {
        if self.log.len() >= MOST_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        let needed = to_json(notation).len() + BYTES_AROUND_A_MOVE;
        if self.spare_bytes < needed + RECOUNT_BELOW {
            self.spare_bytes = self.room().filter(|room| *room >= needed).ok_or(MoveError::TooLarge)?;
        }
        self.append(notation)?;
        self.spare_bytes -= needed;
        self.undone.clear();
        Ok(())
    }

    /// Plays a move, then whatever it leaves with only one option.
    pub fn tap(&mut self, notation: &str) -> Result<(), MoveError> {
        self.play(notation)?;
        while self.referee.next_forced().is_some_and(|forced| self.play(&forced).is_ok()) {}
        Ok(())
    }

    /// The marks of a game of `G`, in either mode.
    pub fn marks<G: Marked>(&self) -> Option<G::Marks> {
        let in_pencil = || self.referee().state::<Pencil<G::Marks>>().map(|pencil| pencil.marks.clone());
        self.referee().state::<G>().map(G::marks).or_else(in_pencil)
    }

    /// Whether nothing has been written, not even a name.
    pub fn is_blank(&self) -> bool {
        self.log.is_empty() && self.header.players.iter().all(String::is_empty)
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.header.notes
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn bots(&self) -> &[Option<Level>] {
        &self.bots
    }

    pub fn has_bots(&self) -> bool {
        self.bots.iter().any(Option::is_some)
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.bots.get(seat.index()).is_some_and(Option::is_some)
    }

    pub fn referee(&self) -> &dyn Referee {
        self.referee.as_ref()
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The chance moves of the log.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.roll_positions.iter().map(|position| &self.log[*position])
    }

    pub fn summary(&self) -> Summary {
        Summary { round: self.referee.round(), over: self.referee.is_over(), scores: self.referee.scores() }
    }
}
