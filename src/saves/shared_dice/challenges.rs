//! Solo games on the same dice: a player's own, and those that friends have sent in a link of either kind.

use super::copies::{are_one_game, friends_that_count, own_that_counts};
use crate::play::{Header, Session};
use crate::saves::library::{Glance, Library};

/// The game that this browser's player has on the dice of one that has come in a link.
#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    /// The link holds the player's own game.
    Itself(String),
    Begun(String),
    Finished(String),
}

impl Library {
    pub fn answer_to(&self, theirs: &Header) -> Option<Answer> {
        let own =
            self.games_where(has_seed_of(theirs), |header| !header.is_received() && have_same_dice(header, theirs));
        let own = own_that_counts(&own)?;
        let id = own.id.clone();
        Some(match &own.header {
            Ok(header) if are_one_game(header, theirs) => Answer::Itself(id),
            _ if own.is_over() => Answer::Finished(id),
            _ => Answer::Begun(id),
        })
    }

    /// The id of the player's own finished game, if its results have a row for this one.
    pub fn compared_with(&self, theirs: &Session) -> Option<String> {
        let Answer::Finished(id) = self.answer_to(theirs.header())? else { return None };
        let own = self.open_game(&id, &[theirs.rulebook()])?.ok()?;
        (theirs.can_challenge() && is_challenger(theirs.header(), own.header())).then_some(id)
    }

    /// Friends' finished games on the dice of one of the player's own, each with its id.
    pub(super) fn challengers_of(&self, own: &Session) -> Vec<(String, Session)> {
        let theirs = self.games_where(has_seed_of(own.header()), |header| is_challenger(header, own.header()));
        let opened = theirs.into_iter().filter_map(|stored| {
            let game = self.open_game(&stored.id, &[own.rulebook()])?.ok()?;
            game.can_challenge().then_some((stored.id, game))
        });
        friends_that_count(opened)
    }
}

/// Those who sat at one table meet in its standings instead.
fn is_challenger(theirs: &Header, own: &Header) -> bool {
    let is_at_same_table = own.table().is_some() && theirs.shared_dice() == own.shared_dice();
    let is_a_friends = theirs.is_received() && !own.is_received() && !are_one_game(theirs, own);
    is_a_friends && have_same_dice(theirs, own) && !is_at_same_table
}

fn has_seed_of(header: &Header) -> impl Fn(&Glance) -> bool {
    |glance| header.notes.seed.as_ref() == Some(&glance.seed)
}

fn have_same_dice(one: &Header, other: &Header) -> bool {
    let has_same_rules = one.game == other.game && one.start == other.start;
    has_same_rules && one.notes.seed.is_some() && one.notes.seed == other.notes.seed
}
