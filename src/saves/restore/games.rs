//! Restoring a game: it moves forward and never back, and takes the newer of its names.

use std::cmp::Ordering;

use super::Outcome;
use crate::play::{Header, Rulebook, Session};
use crate::saves::library::{Library, game_key};
use crate::saves::read_error::ReadError;
use crate::saves::save::{SAVE_FILE, compact, read_save};

impl Library {
    pub(super) fn restore_game(
        &mut self,
        id: &str,
        text: &str,
        rulebooks: &[&'static Rulebook],
    ) -> Result<Outcome, ReadError> {
        let (namesakes, free_id) = self.namesakes(id, game_key);
        if namesakes.iter().any(|(_, stored)| stored == text) {
            return Ok(Outcome::AlreadyHere);
        }
        // A random seed would make it another game at every restore.
        let incoming =
            read_save(text, rulebooks)?.with_notes(|notes| _ = notes.seed.get_or_insert_with(|| id.to_owned()));
        let same_game = |(id, stored): &(String, String)| {
            let stored = read_save(stored, rulebooks).ok()?;
            Some((compare_progress(&incoming, &stored)?, id.clone(), stored))
        };
        let Some((progress, id, stored)) =
            namesakes.iter().filter_map(same_game).min_by_key(|(progress, ..)| *progress)
        else {
            return self.store_game(&free_id, incoming, Outcome::added(&namesakes));
        };

        let (theirs, ours) = (&incoming.header().clone(), &stored.header().clone());
        let are_named_alike = theirs.title() == ours.title() && theirs.saved_names() == ours.saved_names();
        let has_newer_names = !are_named_alike && renamed_at(theirs) > renamed_at(ours);
        match progress {
            Ordering::Greater => {
                let updated = incoming.with_names_of(if has_newer_names { theirs } else { ours });
                let updated = updated.with_notes(|notes| notes.assisted = notes.assisted.max(ours.notes.assisted));
                self.store_game(&id, updated, Outcome::Updated)
            }
            _ if has_newer_names => {
                self.store_game(&id, stored.with_names_of(theirs), Outcome::Renamed(theirs.title()))
            }
            Ordering::Less => Ok(Outcome::LaterHere),
            Ordering::Equal if are_named_alike => Ok(Outcome::AlreadyHere),
            Ordering::Equal => Ok(Outcome::NamedOtherwiseHere(ours.title())),
        }
    }

    fn store_game(&mut self, id: &str, session: Session, outcome: Outcome) -> Result<Outcome, ReadError> {
        let text = compact(&session.with_notes(|notes| notes.id = Some(id.to_owned())));
        SAVE_FILE.check_size(&text).map(|()| self.store_with(&game_key(id), &text, outcome))
    }
}

/// Which of two sessions has more moves, if they are one game: the same origin, and the same moves as far as both go.
pub fn compare_progress(one: &Session, other: &Session) -> Option<Ordering> {
    let is_one_game = one.header().is_copy_of(other.header())
        && one.log().iter().zip(other.log().iter()).all(|(ours, theirs)| ours.notation == theirs.notation);
    is_one_game.then(|| one.log().len().cmp(&other.log().len()))
}

/// A title from before saves had `renamed` counts as given before any date.
fn renamed_at(header: &Header) -> Option<&str> {
    header.notes.renamed.as_deref().or_else(|| (header.title() != header.default_title()).then_some(""))
}
