//! Games whose dice other people also get: a table's, and the day's.

use super::catalog::GameEntry;
use super::header::{Header, Mode, Notes};
use super::shelf::Shelf;
use super::table_code::TableCode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharedDice {
    Table(TableCode),
    /// The local date, as `2026-12-25`.
    Daily(String),
}

impl SharedDice {
    /// One player's game on these dice.
    pub fn header(&self, game: &'static GameEntry, mode: Mode, player: String) -> Header {
        let mut header = Header::new(game, mode, vec![player]);
        let seed = match self {
            Self::Table(code) => {
                header.start.revision = code.revision();
                header.start.house_rules = code.house_rules().map(|rule| (rule.to_owned(), true)).collect();
                code.dice_seed()
            }
            Self::Daily(date) => format!("daily-{date}"),
        };
        let (note, value) = self.note();
        header.notes.set(note, &value);
        header.notes.set(Notes::SEED, &seed);
        header.notes.set(Notes::TITLE, &self.title());
        header
    }

    pub fn title(&self) -> String {
        match self {
            Self::Table(code) => format!("Table {code}"),
            Self::Daily(date) => format!("Daily game {date}"),
        }
    }

    /// The id of the stored game on these dice. Of several copies, it is the one played last.
    pub fn stored_game(&self, shelf: &Shelf) -> Option<String> {
        let (note, value) = self.note();
        let is_ours = |header: &Header| header.notes.text(note).is_some_and(|stored| stored == value);
        shelf.games().into_iter().find(|game| game.header.as_ref().is_ok_and(is_ours)).map(|game| game.id)
    }

    fn note(&self) -> (&'static str, String) {
        match self {
            Self::Table(code) => (Notes::TABLE, code.to_string()),
            Self::Daily(date) => (Notes::DAILY, date.clone()),
        }
    }
}
