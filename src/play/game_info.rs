//! What is known of a game without its rules, which is enough to list its saves.

use super::homemade::{Edition, Homemade};
use crate::rules::{Profile, Ranking};
use crate::words::Message;

#[derive(Debug)]
pub struct GameInfo {
    pub profile: &'static Profile,
    /// Whether phones can play it on the same dice by a [`TableCode`].
    pub has_table_codes: bool,
    /// What its daily game is called, if it has one. The message is in `locales/*/home`.
    pub daily_name: Option<&'static Message>,
    pub homemade: Option<&'static Homemade>,
}

impl GameInfo {
    /// A game that asks for no shared dice.
    pub const fn of(profile: &'static Profile) -> Self {
        Self { profile, has_table_codes: false, daily_name: None, homemade: None }
    }

    /// In the reader's language, unless it is a published game's own.
    pub fn name(&self) -> String {
        self.homemade.map_or_else(|| self.profile.title.to_owned(), |own| own.name.text())
    }

    /// For a game whose set-up makes it no other game.
    pub fn usual_edition(&self) -> Edition {
        Edition { title: self.name(), ranking: Ranking::High }
    }

    pub fn has_daily_game(&self) -> bool {
        self.daily_name.is_some()
    }

    pub fn is_called(&self, id: &str) -> bool {
        self.profile.id.eq_ignore_ascii_case(id.trim())
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.profile.id == other.profile.id
    }
}
