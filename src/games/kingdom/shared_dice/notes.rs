//! The fields that shared dice add to a save.

use serde::Serialize;

use crate::play::Notes;

const TABLE: &str = "table";
const DAILY: &str = "daily";
const LATE: &str = "late";
const LAST_ROUND: &str = "last_round";
const ROLLED_ON: &str = "rolled_on";
const PENCIL_FROM: &str = "pencil_from";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedDiceNotes {
    /// The table's code. It stays text, since it may come from a newer Pipsheet.
    pub table: Option<String>,
    /// The date of a daily game.
    pub daily: Option<String>,
    /// It was begun after its date.
    pub late: Option<bool>,
    /// The round in which the table's game is said to have ended.
    pub last_round: Option<u32>,
    /// The whole log, if it went past that round before the player heard.
    pub rolled_on: Option<Vec<String>>,
    /// The round in which this copy in pencil was made.
    pub pencil_from: Option<u32>,
}

impl SharedDiceNotes {
    /// A field of another type reads as absent, since another program may use its name.
    pub fn read(notes: &Notes) -> Self {
        let table: Option<String> = notes.other(TABLE);
        Self {
            daily: notes.other(DAILY),
            late: notes.other(LATE),
            last_round: notes.other(LAST_ROUND).filter(|_| table.is_some()),
            rolled_on: notes.other(ROLLED_ON),
            pencil_from: notes.other(PENCIL_FROM),
            table,
        }
    }

    /// Writes only the fields that `change` alters, so that those of another program are kept.
    pub fn change(notes: &mut Notes, change: impl FnOnce(&mut Self)) {
        let before = Self::read(notes);
        let mut after = before.clone();
        change(&mut after);
        write_if_changed(notes, TABLE, before.table, after.table);
        write_if_changed(notes, DAILY, before.daily, after.daily);
        write_if_changed(notes, LATE, before.late, after.late);
        write_if_changed(notes, LAST_ROUND, before.last_round, after.last_round);
        write_if_changed(notes, ROLLED_ON, before.rolled_on, after.rolled_on);
        write_if_changed(notes, PENCIL_FROM, before.pencil_from, after.pencil_from);
    }

    pub fn remove(notes: &mut Notes) {
        [TABLE, DAILY, LATE, LAST_ROUND, ROLLED_ON, PENCIL_FROM].into_iter().for_each(|name| notes.remove_other(name));
    }

    /// Makes it the daily game of that date, begun today.
    pub fn set_daily(&mut self, date: &str, today: &str) {
        (self.daily, self.late) = (Some(date.to_owned()), (date < today).then_some(true));
    }

    /// Whether others play the same dice, at a table or on the same day.
    pub fn has_shared_dice(&self) -> bool {
        self.table.is_some() || self.daily.is_some()
    }
}

fn write_if_changed<T: Serialize + PartialEq>(notes: &mut Notes, name: &str, before: Option<T>, after: Option<T>) {
    if before != after {
        notes.set_other(name, after);
    }
}
