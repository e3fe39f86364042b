//! A phone that cannot be sure that the server's history is its own reads the whole journal, and loses no game by it.

use super::phone::Phone;
use super::record::{Change, Record};
use super::table::{OutOfStep, Table};
use crate::play::{Session, as_moves, digest};
use crate::saves::{Library, game_key};

impl Phone {
    /// Takes the table of this journal, and gives back the phone's own game if the journal has never held it.
    pub fn rejoin(&mut self, journal: &[Record]) -> Result<Option<Session>, OutOfStep> {
        let table = Table::of_journal(journal, &[self.confirmed().session().rulebook()])?;
        let mut own_game = None;
        if !self.confirmed().is_from(journal) {
            own_game = Some(self.shown().into_session()).filter(|game| !has_held(journal, game));
            self.forget_taps();
        }
        self.replace_table(table);
        Ok(own_game)
    }
}

impl Table {
    /// A table that an earlier release stored has no digest, and a stand-in has only its moves.
    fn is_from(&self, journal: &[Record]) -> bool {
        if self.is_stand_in() {
            return has_held(journal, &self.session);
        }
        let holders = |table: &Self| Vec::from_iter(table.session.header().seats().iter().map(|sitter| sitter.phone));
        let so_far = journal.get(..self.ledger.seq as usize);
        so_far.and_then(|so_far| Self::of_journal(so_far, &[self.session.rulebook()]).ok()).is_some_and(|then| {
            self.ledger.seen().is_none_or(|seen| then.ledger.seen() == Some(seen))
                && then.session.log().json() == self.session.log().json()
                && holders(&then) == holders(self)
        })
    }
}

/// Whether the table has had all of this game's moves at some time, even if it has undone some since.
fn has_held(journal: &[Record], game: &Session) -> bool {
    let opened = journal.get(..1).and_then(|first| Table::of_journal(first, &[game.rulebook()]).ok());
    let mut moves = opened.map(|table| as_moves(table.session.log().iter())).unwrap_or_default();
    let wanted = as_moves(game.log().iter());
    for Record { change, .. } in journal {
        if matches!(change, Change::Undone { .. } | Change::Corrected { .. }) && moves.starts_with(&wanted) {
            return true;
        }
        change.apply_to(&mut moves);
    }
    moves.starts_with(&wanted)
}

/// Moves a phone's own game out of its table's place in the library, and gives its new id.
///
/// It keeps its origin, so that a backup of it is not counted again. A finished one also keeps the table's code and
/// seed, by which History tells it from a second ending. An unfinished one is an ordinary game from here on.
pub fn set_aside(library: &mut Library, id: &str, game: Session, now: &str, random: impl FnMut() -> String) -> String {
    let (origin, is_over) = (game.header().origin(), game.referee().is_over());
    // A linked device that sets the same game aside gives it the same id.
    let own_id = format!("{:016x}", digest(&format!("{id}{}", game.log().json())));
    let game = game.with_notes(|notes| {
        (notes.id, notes.origin) = (Some(own_id), Some(origin));
        if !is_over {
            // Continue leads to the latest game, which must be the table that the friends are at.
            (notes.live, notes.updated) = (None, notes.created.clone());
        }
    });
    library.remove(&game_key(id));
    // Another tab may have been first.
    library.twin_of(&game).unwrap_or_else(|| library.add_game(game, now, random))
}
