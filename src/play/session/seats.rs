//! Changing names and who sits where, during or after a game.

use super::Session;
use crate::msg;
use crate::play::bots::Level;
use crate::play::header::Header;
use crate::play::limits::checked_name;
use crate::play::refusal::MoveError;
use crate::play::seats::Sitter;
use crate::rules::{Seat, require};

impl Session {
    /// The same game, with the title and the players' names of another copy of it.
    #[must_use]
    pub fn with_names_of(mut self, copy: &Header) -> Self {
        self.header.fix_origin();
        let named = |(ours, theirs): (&Sitter, &Sitter)| Sitter { name: theirs.name.clone(), ..ours.clone() };
        let seats: Vec<_> = self.header.seats().iter().zip(copy.seats()).map(named).collect();
        let names = (copy.notes.title.clone(), copy.notes.renamed.clone());
        self.with_sitters(&seats).with_notes(|notes| (notes.title, notes.renamed) = names)
    }

    /// The same game with these in its seats.
    #[must_use]
    pub fn with_sitters(mut self, sitters: &[Sitter]) -> Self {
        Seat::all(self.header.start.seats)
            .zip(sitters)
            .for_each(|(seat, sitter)| self.set_sitter(seat, sitter.clone()));
        self
    }

    pub(super) fn rename_game(&mut self, title: &str, now: Option<&str>) -> Result<(), MoveError> {
        let title = checked_name(title).map_err(MoveError::Refused)?;
        let title = Some(title).filter(|title| *title != self.header.default_title());
        (self.header.notes.title, self.header.notes.renamed) = (title, now.map(str::to_owned));
        Ok(())
    }

    pub(super) fn rename_seat(&mut self, seat: Seat, name: &str, now: Option<&str>) -> Result<(), MoveError> {
        let sitter = self.sitter(seat)?;
        self.header.fix_origin();
        self.header.notes.renamed = now.map(str::to_owned);
        self.set_sitter(seat, Sitter { name: checked_name(name).map_err(MoveError::Refused)?, ..sitter });
        Ok(())
    }

    /// A person who takes over from a bot that has played, or who leaves the whole game to bots, has had its help.
    pub(super) fn seat_bot(&mut self, seat: Seat, bot: Option<Level>) -> Result<(), MoveError> {
        let (name, is_change) = (self.sitter(seat)?.name, self.header.bot_at(seat) != bot);
        self.set_sitter(seat, Sitter::new(name, bot));
        if is_change {
            require(self.header.takes_bots(), MoveError::Refused(msg!("no-bots-here")))?;
            require(!self.referee.is_over(), MoveError::Refused(msg!("game-over")))?;
            let takes_over = bot.is_none() && self.log.iter().any(|entry| entry.chooser == Some(seat));
            if takes_over || self.bots().iter().all(Option::is_some) {
                self.header.notes.assisted = Some(true);
            }
        }
        Ok(())
    }

    fn sitter(&self, seat: Seat) -> Result<Sitter, MoveError> {
        let no_such_seat = MoveError::Refused(msg!("no-such-seat", seat = seat.index() + 1));
        self.header.seats().get(seat.index()).cloned().ok_or(no_such_seat)
    }

    fn set_sitter(&mut self, seat: Seat, sitter: Sitter) {
        let mut seats = self.header.seats().to_vec();
        let lists_occupants = self.header.lists_occupants || self.is_bot(seat);
        seats[seat.index()] = sitter;
        self.header.set_seats(seats);
        self.header.lists_occupants = lists_occupants;
        // Undo takes back only people's taps.
        self.log.set_for_bot(seat, self.is_bot(seat));
    }
}
