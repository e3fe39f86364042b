//! The games that a save can name.

use super::header::Mode;
use super::referee::Referee;
use crate::games::with_every_game;
use crate::rules::pencil::{Marked, Marks, Pencil, PencilMove};
use crate::rules::{self, Game, Profile, Start, StartError};
use crate::words::{self, About, Narrated};

type Started = Result<Box<dyn Referee>, StartError>;

pub struct GameEntry {
    pub profile: &'static Profile,
    pub about: &'static About,
    pub(super) start: fn(Mode, &Start) -> Started,
    /// The pencil moves that copy a refereed game's marks.
    pub(super) copy_marks: fn(&dyn Referee) -> Vec<String>,
}

macro_rules! catalog {
    ($($game:ident),+) => {
        &[$(GameEntry {
            profile: &rules::$game::PROFILE,
            about: &words::$game::ABOUT,
            start: start::<rules::$game::Refereed>,
            copy_marks: copy_marks::<rules::$game::Refereed>,
        }),+]
    };
}

pub static GAMES: &[GameEntry] = with_every_game!(catalog);

pub fn find_game(id: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.profile.id.eq_ignore_ascii_case(id.trim()))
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
    let written = referee.state::<G>().map(|game| game.marks().written()).unwrap_or_default();
    written.into_iter().map(|(seat, cell, value)| PencilMove::Set(seat, cell, value).to_string()).collect()
}

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.profile.id == other.profile.id
    }
}
