//! The stored games on dice that other people also get: a table's, the day's and a challenge's.

mod challenges;
mod copies;
pub mod daily;
mod outcome;
mod standings;

pub use challenges::Answer;
pub use outcome::{Outcome, Row};
pub use standings::{Rival, Standings};

use super::library::{Glance, Library, Listed};
use crate::play::{GameInfo, Header, Session, SharedDice};
use crate::rules::{Seat, told_apart};
use crate::words::player_name;

impl Library {
    /// The id of this player's game on these dice.
    pub fn own_game_on(&self, game: &GameInfo, dice: &SharedDice) -> Option<String> {
        let own = self.games_where(has_shared_dice, |header| !header.is_received() && is_on(header, game, dice));
        copies::own_that_counts(&own).map(|stored| stored.id.clone())
    }

    /// The latest is first.
    fn games_where(&self, look_right: impl Fn(&Glance) -> bool, is_wanted: impl Fn(&Header) -> bool) -> Vec<Listed> {
        let mut games = self.games_that(look_right);
        games.retain(|stored| stored.header.as_ref().is_ok_and(&is_wanted));
        games
    }
}

fn has_shared_dice(glance: &Glance) -> bool {
    glance.has_shared_dice
}

fn is_on(header: &Header, game: &GameInfo, dice: &SharedDice) -> bool {
    header.game == game && header.shared_dice().as_ref() == Some(dice)
}

/// The players of solo games, named as if they sat in one game in this order.
fn names_of<'a>(games: impl Iterator<Item = &'a Session>) -> Vec<String> {
    let given = told_apart(games.map(|game| game.header().given_names().concat()).collect(), &|_| false);
    Seat::all(given.len()).map(|seat| player_name(&given, seat)).collect()
}
