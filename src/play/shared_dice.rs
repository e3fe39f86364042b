//! Dice that other people also get: a table's, and the day's.
//!
//! Such a table is several people who each play their own sheet on their own phone, joined only by a [`TableCode`].

use super::table_code::TableCode;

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
