//! Restoring a preference: the stored one stays, but merged names are added to those that are here.

use super::Outcome;
use crate::msg;
use crate::saves::library::{Library, preference_key, todays_key};
use crate::saves::read_error::ReadError;
use crate::saves::same_names::{self, SameNames};

impl Library {
    pub(super) fn restore_preference(&mut self, id: &str, text: &str) -> Result<Outcome, ReadError> {
        let key = preference_key(id);
        let Some(stored) = self.read(&key).filter(|_| id == same_names::PREFERENCE) else {
            return self.restore_single(todays_key(&key), text, |_| false);
        };
        let incoming = SameNames::read(text).ok_or(ReadError::DamagedItem)?;
        let Some(stored) = SameNames::read(&stored) else { return Ok(Outcome::UnreadableHere) };
        let mut both = stored.clone();
        let is_whole = both.fill_from(&incoming);
        Ok(match (both != stored, is_whole) {
            (false, true) => Outcome::AlreadyHere,
            (false, false) => Outcome::DiffersHere,
            (true, _) => {
                let detail = msg!("outcome-names-merged", is_whole);
                self.store_with(&key, &both.write(), Outcome::Merged { has_gained: true, detail, warning: None })
            }
        })
    }
}
