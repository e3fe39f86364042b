//! What shared dice change in a game in play.

use super::notes::SharedDiceNotes;
use super::table_end::{END, TableCommand, has_rolled_last_round, is_table_end};
use crate::msg;
use crate::play::{Entry, Header, Mode, MoveError, Notes, Session, SessionRules};

pub struct SharedDiceRules;

impl SessionRules for SharedDiceRules {
    fn allows_roll(&self, session: &Session) -> bool {
        !has_rolled_last_round(session)
    }

    fn allows_real_dice(&self, header: &Header) -> bool {
        !SharedDiceNotes::read(&header.notes).has_shared_dice()
    }

    /// A referee lets the round be played out after `end`. In pencil it is final, so the player taps for it.
    fn automatic_move(&self, session: &Session) -> Option<&'static str> {
        (session.header().mode == Mode::Rules && has_rolled_last_round(session)).then_some(END)
    }

    fn is_automatic(&self, header: &Header, entry: &Entry) -> bool {
        is_table_end(header, entry)
    }

    /// A copy in pencil has all its marks after its last roll, so it cannot go back before that round.
    fn notes_for_pencil(&self, refereed: &Session) -> Notes {
        let mut notes = refereed.header().notes.clone();
        SharedDiceNotes::change(&mut notes, |ours| {
            if ours.table.is_some() {
                (ours.rolled_on, ours.pencil_from) = (None, Some(refereed.referee().round()));
            }
        });
        notes
    }

    fn notes_for_challenged(&self, challenger: &Notes, today: &str) -> Notes {
        let mut notes = Notes::default();
        if let Some(date) = SharedDiceNotes::read(challenger).daily {
            SharedDiceNotes::change(&mut notes, |ours| ours.set_daily(&date, today));
        }
        notes
    }

    fn remove_notes(&self, notes: &mut Notes) {
        SharedDiceNotes::remove(notes);
    }

    fn after_command(&self, session: &Session, command: &str) -> Result<Session, MoveError> {
        let is_at_table = SharedDiceNotes::read(&session.header().notes).table.is_some();
        match TableCommand::parse(command) {
            Some(command) if is_at_table => command.carry_out(session),
            _ => Err(MoveError::Refused(msg!("command-not-allowed"))),
        }
    }
}
