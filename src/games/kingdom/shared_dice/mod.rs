//! Games whose dice other people also get: a table's, and the day's.
//!
//! A table is several people who each play their own sheet on their own phone, joined only by a [`TableCode`].

pub mod daily;
mod notes;
mod session_rules;
mod standings;
mod table_code;
mod table_end;

pub use notes::SharedDiceNotes;
pub(super) use session_rules::SharedDiceRules;
pub use standings::{Rival, Standings};
pub use table_code::TableCode;
pub use table_end::{EndPreview, TableCommand, has_corrections, preview_end};

use super::GAME;
use crate::msg;
use crate::play::{Header, Mode, Notes};
use crate::saves::{Library, Listed};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharedDice {
    Table(TableCode),
    /// The local date, as `2026-12-25`.
    Daily(String),
}

impl SharedDice {
    /// One player's game on these dice.
    pub fn header(&self, mode: Mode, player: String) -> Header {
        let mut header = Header::new(&GAME, mode, vec![player]);
        match self {
            Self::Table(code) => {
                header.start.revision = code.revision();
                header.start.house_rules = code.house_rules().map(|rule| (rule.to_owned(), true)).collect();
                header.notes.seed = Some(code.dice_seed());
                SharedDiceNotes::change(&mut header.notes, |ours| ours.table = Some(code.to_string()));
            }
            Self::Daily(date) => {
                header.notes.seed = Some(format!("daily-{date}"));
                SharedDiceNotes::change(&mut header.notes, |ours| ours.daily = Some(date.clone()));
            }
        }
        header
    }

    /// What a game on these dice is called, until its player names it.
    pub fn title(&self) -> Message {
        match self {
            Self::Table(code) => msg!("kingdom-table-title", code = code.to_string()),
            Self::Daily(date) => msg!("kingdom-daily-title", date = crate::words::date(date)),
        }
    }

    /// Those of a stored game, if it has any.
    pub fn of(notes: &Notes) -> Option<Self> {
        let SharedDiceNotes { table, daily, .. } = SharedDiceNotes::read(notes);
        table.and_then(|code| code.parse().ok()).map(Self::Table).or(daily.map(Self::Daily))
    }

    /// The id of this player's stored game on these dice. Of several copies, it is one that was refereed to its end, or
    /// else the one played last.
    pub fn stored_game(&self, library: &Library) -> Option<String> {
        let is_settled = |game: &Listed| {
            game.header.as_ref().is_ok_and(|header| header.mode == Mode::Rules)
                && game.standing().is_some_and(|standing| standing.over)
        };
        self.stored(library, false).min_by_key(|game| !is_settled(game)).map(|game| game.id)
    }

    /// The games on these dice that came in links, or those that did not. The latest is first.
    fn stored(&self, library: &Library, from_link: bool) -> impl Iterator<Item = Listed> {
        let is_wanted = move |header: &Header| {
            let has_these_dice = *header.game == GAME && Self::of(&header.notes).as_ref() == Some(self);
            has_these_dice && header.notes.from_link.unwrap_or(false) == from_link
        };
        library.games().into_iter().filter(move |game| game.header.as_ref().is_ok_and(is_wanted))
    }
}
