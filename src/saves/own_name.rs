//! The name that this library's owner plays under.

use super::history::Finished;
use super::library::{Library, preference_key};
use crate::play::{Session, checked_name, to_json};

const PREFERENCE: &str = "own-name";

impl Library {
    pub fn own_name(&self) -> Option<String> {
        let name: String = serde_json::from_str(&self.read(&preference_key(PREFERENCE))?).ok()?;
        checked_name(&name).ok().filter(|name| !name.is_empty())
    }

    pub fn store_own_name(&mut self, name: &str) {
        self.write(&preference_key(PREFERENCE), &to_json(name));
    }

    /// A game as History counts it. The only person in one of the owner's own games is the owner, even with no name.
    pub fn finished(&self, id: &str, session: &Session) -> Option<Finished> {
        // A lesson's dice were chosen, so its score is nobody's best.
        let session = Some(session).filter(|session| !session.has_fixed_dice())?;
        let (mut played, header) = (Finished::of(id, session)?, session.header());
        let people = Vec::from_iter(header.seats().iter().enumerate().filter(|(seat, _)| !played.is_bot[*seat]));
        if let ([(seat, sitter)], false, None) = (&people[..], header.is_received(), &header.notes.live)
            && sitter.name.is_empty()
            && let Some(name) = self.own_name().filter(|_| !self.same_names().has_merged(&played.names[*seat]))
        {
            played.names[*seat] = name;
        }
        Some(played)
    }
}
