//! The stable Rust API: a thin, opaque face on [`Session`].

use std::fmt;

use crate::games::RULEBOOKS;
use crate::play::{Actor, Command, Session};
use crate::saves::{self, Scans};

/// A game read from a `*.pipsheet.json` file.
pub struct SavedGame {
    session: Session,
    scans: Scans,
}

/// Why a save or a move was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl SavedGame {
    /// Reads a save in UTF-8, or in UTF-16 with a byte-order mark, and replays its moves.
    ///
    /// # Errors
    /// If the file is damaged, foreign, newer or past a limit, or one of its moves is illegal.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        saves::read_file(file, RULEBOOKS)
            .map(|(session, scans)| Self { session, scans })
            .map_err(|error| Error(error.to_string()))
    }

    /// Plays exactly one move, written in the game's notation.
    ///
    /// # Errors
    /// If the move cannot be read or is not allowed. The game is then unchanged.
    pub fn play(&mut self, notation: &str) -> Result<(), Error> {
        let played = self.session.apply(Actor::Program, Command::Play(notation.to_owned()), None);
        played.map(drop).map_err(|error| Error(error.to_string()))
    }

    /// Which game this is, such as `kingdom-dice`.
    pub fn game_id(&self) -> &str {
        self.session.header().game.profile.id
    }

    /// Each seat's score so far.
    pub fn scores(&self) -> Vec<i32> {
        self.session.referee().scores()
    }

    /// Every seat's legal moves in notation. Rolls and other table moves are not listed.
    pub fn legal(&self) -> Vec<String> {
        self.session.referee().legal()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.session.referee().is_over()
    }

    /// The game as the text of a save file.
    pub fn to_json(&self) -> String {
        saves::with_scans(&saves::export(&self.session), &self.scans)
    }
}

impl fmt::Debug for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedGame").field("game", &self.game_id()).finish_non_exhaustive()
    }
}
