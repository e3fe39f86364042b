//! Changing who sits where, who hosts, and how the table plays.

use super::record::{Arrangement, Change, PhoneId, Record, Sitter};
use super::refusal::{Fault, Refusal};
use super::request::Ask;
use super::table::{Moment, Table};
use crate::msg;
use crate::play::{Actor, Command, Occupant, Session, name_problem};
use crate::rules::{Seat, require};
use crate::words::{Message, start_error};

impl Table {
    /// Gives a free seat to a phone: the one with this number, or else a spare or a new one. No name keeps the seat's.
    pub fn seat(&mut self, phone: PhoneId, number: Option<u8>, name: &str, moment: &Moment) -> Result<Record, Refusal> {
        let mut next = self.arrangement().clone();
        let index = match number {
            Some(number) => self.seat_numbered(number)?.index(),
            None => self.place_for_newcomer(&mut next)?,
        };
        let sitter = &mut next.seats[index];
        require(sitter.is_free(), Fault::Taken.because(msg!("live-seat-taken")))?;
        sitter.phone = Some(phone);
        if !name.trim().is_empty() {
            sitter.name = checked_name(name)?;
        }
        self.enter(phone, (Change::Arranged(self.checked(next)?), Vec::new()), moment)
    }

    /// Whether someone who is none of the named players could sit down.
    pub fn has_room(&self) -> bool {
        self.place_for_newcomer(&mut self.arrangement().clone()).is_ok()
    }

    pub(super) fn rearranged(&self, phone: PhoneId, ask: &Ask, moment: &Moment) -> Result<Arrangement, Refusal> {
        let mut next = self.arrangement().clone();
        let fewest = *self.session.header().game.profile.seats.start();
        match ask {
            Ask::Hint(_) => next.assisted = true,
            Ask::Dice { real } => next.real_dice = *real,
            Ask::Rename { seat, name } => next.seats[self.seat_numbered(*seat)?.index()].name = checked_name(name)?,
            Ask::Vacate { seat, occupant } => {
                let seat = self.seat_numbered(*seat)?;
                next.assisted = self.is_assisted_with(seat, occupant)?;
                let sitter = &mut next.seats[seat.index()];
                (sitter.occupant, sitter.phone) = (Occupant::of(occupant.bot()), None);
            }
            Ask::Add { name, occupant } => {
                let (index, bot) = (self.place_for_newcomer(&mut next)?, occupant.bot());
                require(bot.is_none() || self.session.header().takes_bots(), refused(msg!("no-bots-here")))?;
                let phone = bot.is_none().then_some(phone);
                next.seats[index] = Sitter { name: checked_name(name)?, occupant: Occupant::of(bot), phone };
            }
            Ask::Remove(seat) => {
                self.check_not_begun()?;
                next.seats.remove(self.seat_numbered(*seat)?.index());
                next.seats.resize_with(next.seats.len().max(fewest), spare_seat);
            }
            Ask::Host(seat) => {
                next.host = next.holder(self.seat_numbered(*seat)?).ok_or(refused(msg!("live-host-needs-phone")))?;
                if next.host == phone && self.check_host(phone).is_err() {
                    require(moment.is_host_gone, Fault::Forbidden.because(msg!("live-host-not-gone")))?;
                } else {
                    self.check_host(phone)?;
                }
            }
            Ask::Start(_) => {
                while let Some(spare) = next.seats.iter().rposition(Sitter::is_spare)
                    && next.in_lobby
                    && next.seats.len() > fewest
                {
                    next.seats.remove(spare);
                }
                next.in_lobby = false;
            }
            Ask::Rematch(_) => {
                require(self.session.referee().is_over(), refused(msg!("live-not-over")))?;
                next.rematch = next.rematch.or(moment.next_table.map(|code| code.to_string()));
            }
            Ask::Play(_) | Ask::Tap(_) | Ask::Roll(_) | Ask::Undo(_) | Ask::Correct { .. } => {}
        }
        self.checked(next)
    }

    /// The game decides whether a bot may come or go, and what help that is.
    fn is_assisted_with(&self, seat: Seat, occupant: &Occupant) -> Result<bool, Refusal> {
        let mut trial = self.session.clone();
        if trial.bots()[seat.index()] != occupant.bot() {
            trial.apply(Actor::Program, Command::SeatBot(seat, occupant.bot()), None)?;
        }
        Ok(trial.header().is_assisted())
    }

    fn place_for_newcomer(&self, next: &mut Arrangement) -> Result<usize, Refusal> {
        if let Some(spare) = next.seats.iter().position(Sitter::is_spare) {
            return Ok(spare);
        }
        self.check_not_begun()?;
        let most = *self.session.header().game.profile.seats.end();
        require(next.seats.len() < most, Fault::Taken.because(msg!("live-table-full", most)))?;
        next.seats.push(spare_seat());
        Ok(next.seats.len() - 1)
    }

    /// A set-up may not suit another number of seats.
    fn checked(&self, next: Arrangement) -> Result<Arrangement, Refusal> {
        let title = self.session.header().game.profile.title;
        let started = Session::new(self.session.rulebook(), self.header_with(&next));
        started.map(|_| next).map_err(|why| refused(start_error(&why, title)))
    }

    fn check_not_begun(&self) -> Result<(), Refusal> {
        require(self.session.log().is_empty(), refused(msg!("live-has-begun")))
    }

    fn seat_numbered(&self, number: u8) -> Result<Seat, Refusal> {
        let seat = Seat::from_number(number).filter(|seat| seat.index() < self.arrangement().seats.len());
        seat.ok_or(Fault::NotFound.because(msg!("no-such-seat", seat = number)))
    }
}

fn spare_seat() -> Sitter {
    Sitter { name: String::new(), occupant: Occupant::Person, phone: None }
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    name_problem(name.trim()).map_or_else(|| Ok(name.trim().to_owned()), |why| Err(Fault::Unreadable.because(why)))
}

fn refused(why: Message) -> Refusal {
    Fault::Refused.because(why)
}
