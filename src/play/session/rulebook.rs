//! What is handed to whatever starts or reads a game.

use crate::play::game_info::GameInfo;
use crate::play::header::Mode;
use crate::play::referee::Referee;
use crate::rules::pencil::{Marked, Marks, Pencil, PencilMove};
use crate::rules::{Game, Start, StartError, Verdict};
use crate::words::Narrated;

type Started = Result<Box<dyn Referee>, StartError>;

/// A game's rules in both modes.
pub struct Rulebook {
    pub game: &'static GameInfo,
    /// As [`Game::SHARED_ENDINGS`].
    pub shared_endings: &'static [Verdict],
    pub(super) last_round: Option<LastRound>,
    pub(super) start: fn(Mode, &Start) -> Started,
    /// The pencil moves that copy a refereed game's marks.
    pub(super) copy_marks: fn(&dyn Referee) -> Vec<String>,
}

/// What lets the players at a table with a code agree on a last round, in a game where each roll begins a round.
#[derive(Clone, Copy)]
pub struct LastRound {
    /// The table's move that makes this round the last, in both modes.
    pub call: &'static str,
    /// Whether this sheet makes the round in play the last.
    pub is_reached: fn(&dyn Referee) -> bool,
}

impl Rulebook {
    pub const fn of<G: Marked + Narrated>(game: &'static GameInfo) -> Self
    where
        Pencil<G::Marks>: Narrated,
    {
        let shared_endings = G::SHARED_ENDINGS;
        Self { game, shared_endings, last_round: None, start: start::<G>, copy_marks: copy_marks::<G> }
    }

    /// For a game that has nothing to referee, and so is the same in both modes.
    pub const fn without_rules<G: Narrated>(game: &'static GameInfo) -> Self {
        let start = |_, start: &Start| -> Started { Ok(Box::new(G::new(start)?)) };
        Self { game, shared_endings: &[], last_round: None, start, copy_marks: |_| Vec::new() }
    }

    #[must_use]
    pub const fn with_last_round(self, last_round: LastRound) -> Self {
        Self { last_round: Some(last_round), ..self }
    }

    /// Whether sheets that were played apart on the same dice can be ended in one round.
    pub fn has_last_round(&self) -> bool {
        self.last_round.is_some()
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
