//! Games whose dice other people also get: a table's, and the day's.

use super::catalog::GameEntry;
use super::header::{Header, Mode, Notes};
use super::library::Listed;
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

    /// Those of a stored game, if it has any.
    pub fn of(header: &Header) -> Option<Self> {
        let table = header.notes.text(Notes::TABLE).and_then(|code| code.parse().ok()).map(Self::Table);
        table.or_else(|| header.notes.text(Notes::DAILY).map(Self::Daily))
    }

    /// The id of the stored game on these dice. Of several copies, it is one that was refereed to its end, or else
    /// the one played last.
    pub fn stored_game(&self, shelf: &Shelf) -> Option<String> {
        let is_ours = |game: &Listed| game.header.as_ref().is_ok_and(|header| Self::of(header).as_ref() == Some(self));
        let is_settled = |game: &Listed| {
            game.header.as_ref().is_ok_and(|header| header.mode == Mode::Rules)
                && game.summary().is_some_and(|summary| summary.over)
        };
        shelf.games().into_iter().filter(is_ours).min_by_key(|game| !is_settled(game)).map(|game| game.id)
    }

    fn note(&self) -> (&'static str, String) {
        match self {
            Self::Table(code) => (Notes::TABLE, code.to_string()),
            Self::Daily(date) => (Notes::DAILY, date.clone()),
        }
    }
}
