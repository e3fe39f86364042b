//! The id that every copy of a game keeps, and how a save that has none gets one.

use super::bots::Level;
use super::digest::digest;
use super::header::Header;
use super::notes::to_json;
use super::seats::is_placeholder;
use crate::rules::Keyword;

/// A derived origin is a digest of the game's dice and players, this, and when it began.
const SEPARATOR: char = '/';

impl Header {
    pub fn origin(&self) -> String {
        self.origin_or("")
    }

    /// `None` for a game that has never been stored, or was written by hand.
    pub fn known_origin(&self) -> Option<String> {
        (self.notes.origin.is_some() || self.notes.created.is_some()).then(|| self.origin())
    }

    /// `beginning` tells the game from others on the same dice, if its save does not say when it began.
    pub fn origin_or(&self, beginning: &str) -> String {
        let (notes, beginning) = (&self.notes, self.notes.created.as_deref().unwrap_or(beginning));
        // A live table's seed is secret until the end, and its players come and go.
        let dice_and_players = match (&notes.origin, notes.live_code(), &notes.seed) {
            (Some(origin), ..) => return origin.clone(),
            (_, Some(code), _) => code.to_string(),
            (_, _, Some(seed)) => to_json(&(seed, self.first_names())),
            (_, _, None) => return beginning.to_owned(),
        };
        format!("{:x}{SEPARATOR}{beginning}", digest(&(dice_and_players + self.game.profile.id)))
    }

    /// Whether both are one game, in which the same moves would mean the same.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        (self.game, self.mode, &self.start) == (other.game, other.mode, &other.start) && self.origin() == other.origin()
    }

    /// Writes down a derived origin, before something that it is derived from changes.
    pub(super) fn fix_origin(&mut self) {
        self.notes.origin = Some(self.origin()).filter(|origin| !origin.is_empty());
    }

    /// A save with no origin has `first_players` once a seat has been renamed.
    fn first_names(&self) -> Vec<String> {
        let names = self.notes.other("first_players").unwrap_or_else(|| self.saved_names());
        let typed =
            |name: String| if Level::all().any(|level| is_placeholder(&name, level)) { String::new() } else { name };
        names.into_iter().map(typed).collect()
    }
}

/// Whether both were derived, from the same dice and players. A copy that a release without origins made was dated
/// anew, so this is all that it shares with its original.
pub fn are_derived_alike(one: &str, other: &str) -> bool {
    one.split_once(SEPARATOR).zip(other.split_once(SEPARATOR)).is_some_and(|(one, other)| one.0 == other.0)
}
