//! Any game in either mode, spoken to in notation. It lets the log, undo and saving be written and compiled once.

use std::any::Any;

use super::entry::Entry;
use super::refusal::MoveError;
use crate::rules::{Chance, Concern, Events, Game, Move, Role, Seat, Verdict};
use crate::words::{Message, Narrated};

pub trait Referee: Any + Send + Sync {
    /// Plays a move and describes it for the log.
    fn play(&mut self, notation: &str) -> Result<Entry, MoveError>;
    fn awaited(&self) -> Option<Chance>;
    fn rolls_on(&self) -> bool;
    fn roller(&self) -> Option<Seat>;
    /// Reads a move without playing it.
    fn kind_of(&self, notation: &str) -> Result<MoveKind, MoveError>;
    fn boxed_clone(&self) -> Box<dyn Referee>;
    fn legal(&self) -> Vec<String>;
    fn next_forced(&self) -> Option<String>;
    fn scores(&self) -> Vec<i32>;
    fn round(&self) -> u32;
    fn is_over(&self) -> bool;
    fn verdict(&self) -> Option<Verdict>;
    fn has_independent_seats(&self) -> bool;
    fn loose_ends(&self) -> Vec<Message>;
}

/// What a move says of itself.
pub struct MoveKind {
    pub role: Role,
    pub chooser: Option<Seat>,
    pub concern: Concern,
    pub is_roll: bool,
}

impl Clone for Box<dyn Referee> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

impl dyn Referee {
    /// The game's own state, if it is a `G`.
    pub fn state<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Narrated> Referee for G {
    fn play(&mut self, notation: &str) -> Result<Entry, MoveError> {
        let mv: G::Move = notation.parse().map_err(MoveError::Unreadable)?;
        let (forced, rolls_on) = (self.forced().contains(&mv), Game::rolls_on(self));
        let chooser = if let Role::Chance(_) = mv.role() { Game::roller(self) } else { mv.chooser() };
        let mut events = Events::kept();
        self.apply(&mv, &mut events).map_err(|refusal| MoveError::Refused(self.explain(&refusal)))?;
        let lines = self.narrate(&mv, &events.into_vec());
        let (notation, role, faces, leads_on) = (mv.to_string(), mv.role(), mv.faces().to_vec(), mv.leads_on());
        Ok(Entry {
            notation,
            role,
            lines: lines.into(),
            faces,
            forced,
            rolls_on,
            leads_on,
            chooser,
            by_app: false,
            for_bot: false,
        })
    }

    fn awaited(&self) -> Option<Chance> {
        Game::awaited(self)
    }

    fn rolls_on(&self) -> bool {
        Game::rolls_on(self)
    }

    fn roller(&self) -> Option<Seat> {
        Game::roller(self)
    }

    fn kind_of(&self, notation: &str) -> Result<MoveKind, MoveError> {
        let mv: G::Move = notation.parse().map_err(MoveError::Unreadable)?;
        Ok(MoveKind { role: mv.role(), chooser: mv.chooser(), concern: mv.concern(), is_roll: mv.is_roll() })
    }

    fn boxed_clone(&self) -> Box<dyn Referee> {
        Box::new(self.clone())
    }

    fn legal(&self) -> Vec<String> {
        Game::legal(self).iter().map(ToString::to_string).collect()
    }

    fn next_forced(&self) -> Option<String> {
        self.forced().first().map(ToString::to_string)
    }

    fn scores(&self) -> Vec<i32> {
        Game::scores(self)
    }

    fn round(&self) -> u32 {
        Game::round(self)
    }

    fn is_over(&self) -> bool {
        Game::is_over(self)
    }

    fn verdict(&self) -> Option<Verdict> {
        Game::verdict(self)
    }

    fn has_independent_seats(&self) -> bool {
        G::INDEPENDENT_SEATS
    }

    fn loose_ends(&self) -> Vec<Message> {
        Narrated::loose_ends(self)
    }
}
