//! Dice that other people also get: a table's, and the day's.
//!
//! Such a table is several people who each play their own sheet on their own phone, joined only by a [`TableCode`].

use super::game_info::GameInfo;
use super::table_code::TableCode;
use crate::msg;
use crate::words::{Message, date};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SharedDice {
    Table(TableCode),
    /// The local date, as `2026-12-25`.
    Daily(String),
}

impl SharedDice {
    /// The text from which they come.
    pub fn seed(&self) -> String {
        match self {
            Self::Table(code) => code.dice_seed(),
            Self::Daily(day) => format!("daily-{day}"),
        }
    }
}

impl GameInfo {
    /// What a game on these dice is called, until its player names it.
    pub fn title_on(&self, dice: &SharedDice) -> Message {
        match dice {
            SharedDice::Table(code) => msg!("table-title", code = code.to_string()),
            SharedDice::Daily(day) => {
                msg!("daily-title", name = self.daily_name.map_or(msg!("daily-game"), Message::clone), date = date(day))
            }
        }
    }
}
