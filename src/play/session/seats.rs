//! Changing who sits where, during or after a game.

use super::Session;
use crate::msg;
use crate::play::bots::Level;
use crate::play::header::Header;
use crate::play::limits::name_problem;
use crate::play::notes::{Notes, Occupant, to_json};
use crate::play::refusal::MoveError;
use crate::rules::{Seat, require};

impl Session {
    /// The same game, with the title and the players' names of another copy of it.
    #[must_use]
    pub fn with_names_of(mut self, copy: &Header) -> Self {
        self.header.players.iter_mut().zip(&copy.players).for_each(|(ours, theirs)| ours.clone_from(theirs));
        self.with_notes(|notes| {
            let Notes { title, renamed, first_players, .. } = copy.notes.clone();
            (notes.title, notes.renamed, notes.first_players) = (title, renamed, first_players);
        })
    }

    pub(super) fn rename_seat(&mut self, seat: Seat, name: &str, now: Option<&str>) -> Result<(), MoveError> {
        let name = name.trim();
        self.check_seat(seat)?;
        name_problem(name).map_or(Ok(()), |why| Err(MoveError::Refused(why)))?;
        // The first renaming also writes down all the names as they were.
        self.check_room_for(&format!("first_players{}{name}", to_json(&self.header.players)))?;
        self.spare_bytes = 0;

        self.header.notes.first_players = Some(self.header.first_players().to_vec());
        self.header.notes.renamed = now.map(str::to_owned);
        name.clone_into(&mut self.header.players[seat.index()]);
        Ok(())
    }

    /// A person who takes over from a bot that has played, or who leaves the whole game to bots, has had its help.
    pub(super) fn seat_bot(&mut self, seat: Seat, bot: Option<Level>) -> Result<(), MoveError> {
        self.check_seat(seat)?;
        require(self.header.takes_bots(), MoveError::Refused(msg!("no-bots-here")))?;
        require(!self.referee.is_over(), MoveError::Refused(msg!("game-over")))?;
        if self.bots[seat.index()] == bot {
            return Ok(());
        }
        let mut notes = self.header.notes.clone();
        let occupants = notes.bots.get_or_insert_default();
        occupants.resize(self.bots.len(), Occupant::Person);
        occupants[seat.index()] = Occupant::of(bot);
        let takes_over = bot.is_none() && self.log.iter().any(|entry| entry.chooser == Some(seat));
        if takes_over || occupants.iter().all(|occupant| occupant.bot().is_some()) {
            notes.assisted = Some(true);
        }
        // Whether a move was a person's tap, for Undo to take back, is settled as it is replayed.
        *self = self.rebuilt(notes, self.log.iter().map(|entry| (entry.notation.as_str(), entry.by_app)))?;
        Ok(())
    }

    fn check_seat(&self, seat: Seat) -> Result<(), MoveError> {
        let no_such_seat = MoveError::Refused(msg!("no-such-seat", seat = seat.index() + 1));
        require(seat.index() < self.header.players.len(), no_such_seat)
    }
}
