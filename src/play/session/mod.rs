//! A game in play: its header, its list of moves, and the state that replaying them gives.
//!
//! Anyone may read a session. It changes only through [`Session::apply`].

mod bot_moves;
mod commands;
mod copies;
mod correcting;
mod rolling;
mod room;
mod rulebook;
mod seats;
mod undo;

pub use bot_moves::BotMove;
pub use commands::{Actor, Command};
pub use correcting::RolledDie;
pub use rulebook::{Rulebook, SessionRules};
pub use undo::Undo;

use super::bots::Level;
use super::entry::Entry;
use super::header::Header;
use super::limits::MOST_MOVES;
use super::notes::{Notes, Standing, to_json};
use super::referee::Referee;
use super::refusal::{MoveError, RefusedMove};
use crate::rules::pencil::{Marked, Pencil};
use crate::rules::{Seat, StartError};

/// The letters of `rolled_by`.
const APP_ROLL: char = 'a';
const REAL_ROLL: char = 'r';

#[derive(Clone)]
pub struct Session {
    rulebook: &'static Rulebook,
    header: Header,
    referee: Box<dyn Referee>,
    log: Vec<Entry>,
    /// The log as the inside of a JSON list, kept because all of it is stored after every tap.
    log_json: String,
    /// Where the chance moves are in the log, so that no tap has to search it.
    roll_positions: Vec<usize>,
    /// The taps taken back, the latest last.
    undone: Vec<Vec<Entry>>,
    bots: Vec<Option<Level>>,
    /// No more than the bytes left under the size limit. Counting them exactly on every move would be slow.
    spare_bytes: usize,
}

impl Session {
    pub fn new(rulebook: &'static Rulebook, header: Header) -> Result<Self, StartError> {
        Ok(Self {
            rulebook,
            referee: (rulebook.start)(header.mode, &header.start)?,
            bots: header.bots(),
            header,
            log: Vec::new(),
            log_json: String::new(),
            roll_positions: Vec::new(),
            undone: Vec::new(),
            spare_bytes: 0,
        })
    }

    /// Replays a save's moves, as far as the first that is refused.
    pub fn resume(
        rulebook: &'static Rulebook,
        header: Header,
        moves: Vec<String>,
    ) -> Result<(Self, Option<RefusedMove>), StartError> {
        let rolled_by = header.notes.rolled_by.clone().unwrap_or_default();
        let (mut session, mut rolled_by) = (Self::new(rulebook, header)?, rolled_by.chars());
        for (index, text) in moves.into_iter().enumerate() {
            match session.append(&text) {
                Ok(entry) => entry.by_app = entry.is_chance() && rolled_by.next() == Some(APP_ROLL),
                Err(why) => return Ok((session, Some(RefusedMove { number: index + 1, text, why }))),
            }
        }
        Ok((session, None))
    }

    /// The same game with other notes, as it is filed under a new id.
    #[must_use]
    pub fn with_notes(mut self, change: impl FnOnce(&mut Notes)) -> Self {
        change(&mut self.header.notes);
        Self { bots: self.header.bots(), spare_bytes: 0, ..self }
    }

    fn append(&mut self, notation: &str) -> Result<&mut Entry, MoveError> {
        let last = self.log.len();
        let mut entry = self.referee.play(notation).map_err(|why| match why {
            MoveError::Refused(why) => MoveError::Refused(why.with_names(&self.header.players)),
            other => other,
        })?;
        entry.for_bot = entry.chooser.is_some_and(|seat| self.is_bot(seat));
        self.log_json.extend([if last == 0 { "" } else { "," }, &to_json(&entry.notation)]);
        self.roll_positions.extend(entry.is_chance().then_some(last));
        self.log.push(entry);
        Ok(&mut self.log[last])
    }

    /// Plays exactly one move, within the limits of a save.
    fn play(&mut self, notation: &str) -> Result<(), MoveError> {
        if self.log.len() >= MOST_MOVES {
            return Err(MoveError::TooManyMoves);
        }
        let needed = self.check_room_for(notation)?;
        self.append(notation)?;
        self.spare_bytes -= needed;
        Ok(())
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
        self.log.is_empty() && self.header.players.iter().all(String::is_empty)
    }

    pub fn rulebook(&self) -> &'static Rulebook {
        self.rulebook
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The names as they were typed, for `Message::with_names`.
    pub fn players(&self) -> &[String] {
        &self.header.players
    }

    /// The names as they are shown.
    pub fn names(&self) -> Vec<String> {
        self.header.names()
    }

    pub fn bots(&self) -> &[Option<Level>] {
        &self.bots
    }

    /// Whether the guide is still at the player's side. Its last word stays through the second round.
    pub fn is_guided(&self) -> bool {
        self.header.notes.guided.is_some() && !self.referee.is_over() && self.referee.round() <= 2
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

    /// The moves as the inside of a JSON list.
    pub fn log_json(&self) -> &str {
        &self.log_json
    }

    /// The chance moves of the log.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.roll_positions.iter().map(|position| &self.log[*position])
    }

    pub fn standing(&self) -> Standing {
        Standing { round: self.referee.round(), over: self.referee.is_over(), scores: self.referee.scores() }
    }

    /// The notes as a save holds them, with those that are worked out from the log.
    pub fn current_notes(&self) -> Notes {
        let rolled_by: String = self.rolls().map(|entry| if entry.by_app { APP_ROLL } else { REAL_ROLL }).collect();
        let mut notes = self.header.notes.clone();
        notes.standing = Some(self.standing());
        notes.rolled_by = Some(rolled_by).filter(|letters| letters.contains(APP_ROLL));
        notes
    }
}
