//! A game in play: its header, its list of moves, and the state that replaying them gives.
//!
//! Anyone may read a session. One in play changes only through [`Session::apply`]; each `with_` method makes another.

mod bot_moves;
mod commands;
mod copies;
mod correcting;
mod last_round;
mod rolling;
mod rulebook;
mod seats;
mod undo;

pub use bot_moves::BotMove;
pub use commands::{Actor, Command};
pub use correcting::RolledDie;
pub use last_round::EndPreview;
pub use rolling::fixed_seed;
pub use rulebook::{LastRound, Rulebook};

use std::collections::BTreeMap;
use std::fmt;

use super::bots::Level;
use super::entry::Entry;
use super::header::{Header, Mode};
use super::limits::{MOST_MEBIBYTES, MOST_MOVES, ROOM_TO_STORE};
use super::log::{Log, Moves};
use super::notes::{Notes, Standing, to_json};
use super::referee::Referee;
use super::refusal::{MoveError, RefusedMove};
use crate::rules::pencil::{Marked, Pencil};
use crate::rules::{Seat, StartError, require};

/// The letters of `rolled_by`.
const APP_ROLL: char = 'a';
const REAL_ROLL: char = 'r';

#[derive(Clone)]
pub struct Session {
    rulebook: &'static Rulebook,
    header: Header,
    referee: Box<dyn Referee>,
    log: Log,
    /// The taps taken back, the latest last.
    undone: Vec<Moves>,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        (&self.header, &self.log, &self.undone) == (&other.header, &other.log, &other.undone)
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Session").field(&self.log.json()).finish()
    }
}

impl Session {
    pub fn new(rulebook: &'static Rulebook, header: Header) -> Result<Self, StartError> {
        let referee = (rulebook.start)(header.mode, &header.start)?;
        Ok(Self { rulebook, header, referee, log: Log::default(), undone: Vec::new() })
    }

    /// Replays a save's moves, as far as the first that is refused.
    pub fn resume(
        rulebook: &'static Rulebook,
        mut header: Header,
        moves: Vec<String>,
    ) -> Result<(Self, Option<RefusedMove>), StartError> {
        let rolled_by = header.notes.rolled_by.take().unwrap_or_default();
        let (mut session, mut rolled_by) = (Self::new(rulebook, header)?, rolled_by.chars());
        for (index, text) in moves.into_iter().enumerate() {
            if let Err(why) = session.append(&text, false) {
                return Ok((session, Some(RefusedMove { number: index + 1, text, why })));
            }
            let by_app = session.log[index].is_chance() && rolled_by.next() == Some(APP_ROLL);
            session.log.set_by_app(index, by_app);
        }
        Ok((session, None))
    }

    /// The same game with other notes, to be stored or sent.
    #[must_use]
    pub fn with_notes(mut self, change: impl FnOnce(&mut Notes)) -> Self {
        change(&mut self.header.notes);
        self
    }

    fn append(&mut self, notation: &str, by_app: bool) -> Result<(), MoveError> {
        let mut entry = self.referee.play(notation).map_err(|why| match why {
            MoveError::Refused(why) => MoveError::Refused(why.with_names(&self.header.given_names())),
            other => other,
        })?;
        entry.by_app = by_app && entry.is_chance();
        entry.for_bot = entry.chooser.is_some_and(|seat| self.is_bot(seat));
        self.log.push(entry);
        Ok(())
    }

    /// Plays moves that have been played before, so no limit applies.
    fn repeat(&mut self, moves: &[(String, bool)]) -> Result<(), MoveError> {
        moves.iter().try_for_each(|(notation, by_app)| self.append(notation, *by_app))
    }

    /// Plays exactly one new move.
    fn play(&mut self, notation: &str) -> Result<(), MoveError> {
        require(self.log.len() < MOST_MOVES, MoveError::TooManyMoves)?;
        self.append(notation, false)
    }

    /// Whether its save is far enough under the size limit to be stored, and read again.
    pub fn can_be_stored(&self) -> bool {
        self.check_room(ROOM_TO_STORE).is_ok()
    }

    fn check_room(&self, room: usize) -> Result<(), MoveError> {
        let ours = self.header.to_fields().into_iter().map(|(name, json)| (name.to_owned(), json));
        let fields = ours.chain(self.header.other_fields()).map(|(name, json)| to_json(&name).len() + json.len() + 2);
        let size = fields.sum::<usize>() + self.log.json().len() + self.rolls().len();
        require(size + room <= MOST_MEBIBYTES << 20, MoveError::TooLarge)
    }

    /// Plays a move, then whatever it leaves with only one option.
    fn play_with_forced(&mut self, notation: &str) -> Result<(), MoveError> {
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
        self.log.is_empty() && self.header.saved_names().iter().all(String::is_empty)
    }

    pub fn rulebook(&self) -> &'static Rulebook {
        self.rulebook
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The names as they were typed.
    pub fn players(&self) -> Vec<String> {
        self.header.seats().iter().map(|sitter| sitter.name.clone()).collect()
    }

    /// The names as they are shown.
    pub fn names(&self) -> Vec<String> {
        self.header.names()
    }

    pub fn bots(&self) -> Vec<Option<Level>> {
        Seat::all(self.header.start.seats).map(|seat| self.header.bot_at(seat)).collect()
    }

    /// Whether the guide is at the player's side. Before lessons had fixed dice it left by itself, after two rounds.
    pub fn is_guided(&self) -> bool {
        let is_wanted = self.header.notes.guided.is_some() && (self.has_fixed_dice() || self.referee.round() <= 2);
        is_wanted && self.header.mode == Mode::Rules && !self.header.is_received() && !self.referee.is_over()
    }

    pub fn has_bots(&self) -> bool {
        Seat::all(self.header.start.seats).any(|seat| self.is_bot(seat))
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.header.bot_at(seat).is_some()
    }

    pub fn referee(&self) -> &dyn Referee {
        self.referee.as_ref()
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The chance moves of the log.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.log.roll_positions().iter().map(|position| &self.log[*position])
    }

    /// Each seat's score as a number that is higher for a better one.
    pub fn worths(&self) -> Vec<i32> {
        let ranking = self.header.ranking();
        self.referee.scores().into_iter().map(|score| ranking.worth(score)).collect()
    }

    pub fn standing(&self) -> Standing {
        Standing { round: self.referee.round(), over: self.referee.is_over(), scores: self.referee.scores() }
    }

    /// The fields of its save that the replay does not need, with those that are worked out from the log.
    pub fn other_fields(&self) -> BTreeMap<String, String> {
        let rolled_by: String = self.rolls().map(|entry| if entry.by_app { APP_ROLL } else { REAL_ROLL }).collect();
        let mut fields = self.header.other_fields();
        fields.insert("standing".to_owned(), to_json(&self.standing()));
        fields.extend(rolled_by.contains(APP_ROLL).then(|| ("rolled_by".to_owned(), to_json(&rolled_by))));
        fields
    }
}
