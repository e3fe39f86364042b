//! The games that a save can name.

use std::sync::OnceLock;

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
    /// Empty until [`link_rules`] is called, so that the page need not download the rules of a game it does not show.
    rulebook: &'static OnceLock<Rulebook>,
}

pub(super) struct Rulebook {
    pub start: fn(Mode, &Start) -> Started,
    /// The pencil moves that copy a refereed game's marks.
    pub copy_marks: fn(&dyn Referee) -> Vec<String>,
}

macro_rules! catalog {
    ($($game:ident),+) => {
        pub static GAMES: &[GameEntry] = &[$(GameEntry {
            profile: &rules::$game::PROFILE,
            about: &words::$game::ABOUT,
            rulebook: {
                static RULEBOOK: OnceLock<Rulebook> = OnceLock::new();
                &RULEBOOK
            },
        }),+];

        pub fn link_all_rules() {
            $(link_rules::<rules::$game::Refereed>(&rules::$game::PROFILE);)+
        }
    };
}

with_every_game!(catalog);

pub fn find_game(id: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.profile.id.eq_ignore_ascii_case(id.trim()))
}

/// Lets sessions of this game be started and read.
pub fn link_rules<G: Marked + Narrated>(profile: &Profile)
where
    Pencil<G::Marks>: Narrated,
{
    if let Some(game) = find_game(profile.id) {
        game.rulebook.get_or_init(|| Rulebook { start: start::<G>, copy_marks: copy_marks::<G> });
    }
}

impl GameEntry {
    pub(super) fn rulebook(&self) -> Option<&Rulebook> {
        #[cfg(not(target_arch = "wasm32"))]
        link_all_rules();
        self.rulebook.get()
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

impl PartialEq for GameEntry {
    fn eq(&self, other: &Self) -> bool {
        self.profile.id == other.profile.id
    }
}
