//! What is handed to whatever starts or reads a game.

use super::Session;
use crate::msg;
use crate::play::entry::Entry;
use crate::play::header::{GameInfo, Header, Mode};
use crate::play::notes::Notes;
use crate::play::referee::Referee;
use crate::play::refusal::MoveError;
use crate::rules::pencil::{Marked, Marks, Pencil, PencilMove};
use crate::rules::{Game, Start, StartError};
use crate::words::Narrated;

type Started = Result<Box<dyn Referee>, StartError>;

/// A game's rules in both modes.
pub struct Rulebook {
    pub game: &'static GameInfo,
    pub session_rules: &'static dyn SessionRules,
    pub(super) start: fn(Mode, &Start) -> Started,
    /// The pencil moves that copy a refereed game's marks.
    pub(super) copy_marks: fn(&dyn Referee) -> Vec<String>,
}

/// Rules that come from a save's notes and not from its moves, such as a last round that the players have agreed.
pub trait SessionRules: Sync {
    fn allows_roll(&self, _: &Session) -> bool {
        true
    }

    fn allows_real_dice(&self, _: &Header) -> bool {
        true
    }

    /// A move that must follow the app's roll, or one of the game's own commands. It is left out if the rules refuse it.
    fn automatic_move(&self, _: &Session) -> Option<&'static str> {
        None
    }

    /// Whether this was such a move, which Undo passes over and a new game from this one leaves out.
    fn is_automatic(&self, _: &Header, _: &Entry) -> bool {
        false
    }

    /// The game's own notes for someone who takes up a challenge on this date.
    fn notes_for_challenged(&self, _challenger: &Notes, _today: &str) -> Notes {
        Notes::default()
    }

    /// The notes that a copy in pencil starts with.
    fn notes_for_pencil(&self, refereed: &Session) -> Notes {
        refereed.header().notes.clone()
    }

    /// Removes the notes that these rules come from, for a game that moves to a live table.
    fn remove_notes(&self, _: &mut Notes) {}

    /// The game as it is after one of its own commands. [`Session::rebuilt`] makes one.
    fn after_command(&self, _: &Session, _command: &str) -> Result<Session, MoveError> {
        Err(MoveError::Refused(msg!("command-not-allowed")))
    }
}

struct NoSessionRules;

impl SessionRules for NoSessionRules {}

impl Rulebook {
    pub const fn of<G: Marked + Narrated>(game: &'static GameInfo) -> Self
    where
        Pencil<G::Marks>: Narrated,
    {
        Self { game, session_rules: &NoSessionRules, start: start::<G>, copy_marks: copy_marks::<G> }
    }

    #[must_use]
    pub const fn with_session_rules(self, session_rules: &'static dyn SessionRules) -> Self {
        Self { session_rules, ..self }
    }
}

fn start<G: Marked + Narrated>(mode: Mode, start: &Start) -> Started
where
    Pencil<G::Marks>: Narrated,
{
    Ok(match mode {
        Mode::Rules => Box::new(G::new(start)?),
        Mode::Pencil => Box::new(Pencil::<G::Marks>::new(start)?),
    })
}

fn copy_marks<G: Marked>(referee: &dyn Referee) -> Vec<String> {
    let written = referee.state::<G>().map(|game| game.settled_marks().written()).unwrap_or_default();
    written.into_iter().map(|(seat, cell, value)| PencilMove::Set(seat, cell, value).to_string()).collect()
}
