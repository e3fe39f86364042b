//! The stored games on dice that other people also get: a table's, the day's and a challenge's.

mod challenges;
pub mod daily;
mod standings;

pub use standings::{Rival, Standings};

use super::library::{Library, Listed};
use crate::play::{GameInfo, Header, Mode, SharedDice};

impl Library {
    /// The id of this player's game on these dice. Of several copies, it is one that was refereed to its end, or else
    /// the one played last.
    pub fn own_game_on(&self, game: &GameInfo, dice: &SharedDice) -> Option<String> {
        let is_settled = |stored: &Listed| {
            stored.header.as_ref().is_ok_and(|header| header.mode == Mode::Rules)
                && stored.standing().is_some_and(|standing| standing.over)
        };
        self.games_on(game, dice, false).min_by_key(|stored| !is_settled(stored)).map(|stored| stored.id)
    }

    /// The games on these dice that came in links, or those that did not. The latest is first.
    fn games_on(&self, game: &GameInfo, dice: &SharedDice, from_link: bool) -> impl Iterator<Item = Listed> {
        let is_wanted = move |header: &Header| {
            let has_these_dice = header.game == game && header.shared_dice().as_ref() == Some(dice);
            has_these_dice && header.notes.from_link.unwrap_or(false) == from_link
        };
        self.games().into_iter().filter(move |stored| stored.header.as_ref().is_ok_and(is_wanted))
    }
}
