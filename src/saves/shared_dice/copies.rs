//! Which copy of a game counts, where several are stored.

use crate::play::{Header, Mode, Session, are_derived_alike};
use crate::saves::library::Listed;

/// Of a player's own games on some dice, the one that was first refereed to its end, or else the one played last.
/// `games` has the latest first.
pub fn own_that_counts(games: &[Listed]) -> Option<&Listed> {
    games.iter().rfind(|stored| is_refereed(stored) && stored.is_over()).or(games.first())
}

fn is_refereed(stored: &Listed) -> bool {
    stored.header.as_ref().is_ok_and(|header| header.mode == Mode::Rules)
}

/// Each friend's game once, with its id: finished rather than not, refereed rather than in pencil, and then as it was
/// last corrected. `games` has the latest first.
pub fn friends_that_count(games: impl Iterator<Item = (String, Session)>) -> Vec<(String, Session)> {
    let worth = |game: &Session| (game.referee().is_over(), game.header().mode == Mode::Rules);
    let mut counted = Vec::<(String, Session)>::new();
    for (id, game) in games {
        match counted.iter_mut().find(|(_, other)| are_one_game(other.header(), game.header())) {
            Some(kept) if worth(&game) > worth(&kept.1) => *kept = (id, game),
            Some(_) => {}
            None => counted.push((id, game)),
        }
    }
    counted
}

/// A copy in pencil from before games had origins is known by its dice and its player's name.
pub fn are_one_game(one: &Header, other: &Header) -> bool {
    let is_named = one.seats().iter().all(|sitter| !sitter.name.is_empty());
    let looks_copied = is_named && one.mode != other.mode && one.is_received() == other.is_received();
    one.origin() == other.origin() || looks_copied && are_derived_alike(&one.origin(), &other.origin())
}

impl Listed {
    pub(super) fn is_over(&self) -> bool {
        self.standing().is_some_and(|standing| standing.over)
    }
}
