//! Teaching a game: a lesson's card and its recap, and afterwards the coach's notes.

mod card;
pub mod coach;
mod recap;

pub use card::GuideCard;

use super::language::with_words;
use super::lazy::{Fetch, Fetched};
use super::library::LibraryHandle;
use crate::browser::random;
use crate::play::Rulebook;
use crate::saves::Library;
use crate::scene::guide::{Opening, SharedGuide};

pub struct Lesson {
    pub opening: Opening,
    pub fetch_script: Fetch<SharedGuide>,
}

impl Lesson {
    /// Stores it as a new game, and goes to that.
    pub fn start(&self, rulebook: &'static Rulebook) {
        let library = LibraryHandle::get();
        let learner = library.peek(Library::own_name).unwrap_or_default();
        if let Some(session) = self.opening.session(rulebook, learner, &random::token()) {
            library.prefer(coach::COACH, &library.preference(coach::COACH).unwrap_or(true));
            library.add_game(session).replace();
        }
    }
}

/// A part of the app, with the words of this game's lesson and coach.
pub async fn with_lesson_words<T>(game: &str, part: impl Future<Output = Fetched<T>>) -> Fetched<T> {
    with_words(&["lesson", &[game, "-lesson"].concat()], part).await
}
