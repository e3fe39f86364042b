//! The stored games on dice that other people also get: a table's, the day's and a challenge's.

mod challenges;
mod copies;
pub mod daily;
mod outcome;
mod standings;

pub use challenges::Answer;
pub use outcome::{Outcome, Row};
pub use standings::{Rival, Standings};

use super::library::{Library, Listed};
use crate::play::{GameInfo, Header, SharedDice};

impl Library {
    /// The id of this player's game on these dice.
    pub fn own_game_on(&self, game: &GameInfo, dice: &SharedDice) -> Option<String> {
        let own = self.games_where(|header| !header.is_received() && is_on(header, game, dice));
        copies::own_that_counts(&own).map(|stored| stored.id.clone())
    }

    /// The latest is first.
    fn games_where(&self, is_wanted: impl Fn(&Header) -> bool) -> Vec<Listed> {
        let mut games = self.games();
        games.retain(|stored| stored.header.as_ref().is_ok_and(&is_wanted));
        games
    }
}

fn is_on(header: &Header, game: &GameInfo, dice: &SharedDice) -> bool {
    header.game == game && header.shared_dice().as_ref() == Some(dice)
}
