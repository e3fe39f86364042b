//! Changing who sits where, who hosts, and how the table plays.

use super::record::{Arrangement, Change, Record, Topic};
use super::refusal::{Fault, Refusal};
use super::table::{Moment, Table};
use crate::msg;
use crate::play::{self, Actor, Command, MoveError, PhoneId, Session, Sitter};
use crate::rules::{Seat, require};
use crate::words::{Message, start_error};

impl Table {
    /// Gives a free seat to a phone: the one with this number, or else a spare or a new one. No name keeps the seat's.
    pub fn seat(&mut self, phone: PhoneId, number: Option<u8>, name: &str, moment: &Moment) -> Result<Record, Refusal> {
        let mut next = self.arrangement();
        // A second sheet would show the dice of the first.
        require(self.pace.is_none() || !next.is_seated(phone), refused(msg!("live-not-at-own-pace")))?;
        if next.host == PhoneId::SERVER {
            next.host = phone;
        }
        let index = match number {
            Some(number) => Seat::from_number(number)
                .map(Seat::index)
                .filter(|index| *index < next.seats.len())
                .ok_or(Refusal::no_such_seat(number.into()))?,
            None => self.place_for_newcomer(&mut next)?,
        };
        let sitter = &mut next.seats[index];
        require(sitter.is_free(), Fault::Taken.because(msg!("live-seat-taken")))?;
        sitter.phone = Some(phone);
        if !name.trim().is_empty() {
            next.seats[index].name = next.name_apart(index, checked_name(name)?);
        }
        self.enter(phone, (Change::Arranged(self.checked(next)?), Vec::new()), moment)
    }

    /// Frees the seats of phones that may play no more, and passes on the host's role. `None` if they have neither.
    pub fn release(&mut self, phones: &[PhoneId], moment: &Moment) -> Option<Record> {
        let mut next = self.arrangement();
        next.seats.iter_mut().for_each(|sitter| _ = sitter.phone.take_if(|phone| phones.contains(phone)));
        if phones.contains(&next.host) {
            next.host = next.seats.iter().find_map(|sitter| sitter.phone).unwrap_or(PhoneId::SERVER);
        }
        let change = (next != self.arrangement()).then_some(Change::Arranged(next))?;
        self.enter(PhoneId::SERVER, (change, Vec::new()), moment).ok()
    }

    /// Whether someone who is none of the named players could sit down.
    pub fn has_room(&self) -> bool {
        self.place_for_newcomer(&mut self.arrangement()).is_ok()
    }

    pub(super) fn rearranging(
        &self,
        phone: PhoneId,
        ask: &Command,
        moment: &Moment,
    ) -> Result<(Change, Vec<Topic>), Refusal> {
        let mut next = self.arrangement();
        let mut topics = Vec::new();
        let fewest = *self.session.header().game.profile.seats.start();
        if let Some(seat) = seat_arranged_by(ask) {
            require(seat.index() < next.seats.len(), Refusal::no_such_seat(seat.index() + 1))?;
        }
        if let Command::RenameSeat(_, name) = ask {
            checked_name(name)?;
        }
        match *ask {
            Command::TakeHint => next = self.with_hint(phone, None)?,
            Command::TakeHintFor(seat) => next = self.with_hint(phone, Some(seat))?,
            Command::AllowHints(are_allowed) => next.hints = are_allowed,
            Command::UseRealDice(_) | Command::RenameSeat(..) | Command::SeatBot(..) => {
                let mut changed = self.session.clone();
                changed.apply(Actor::Program, ask.clone(), None)?;
                let was_assisted = next.assisted;
                next = self.arrangement_of(&changed);
                // Whoever goes on from a bot's moves has had its help, and their rivals have not.
                if let Command::SeatBot(seat, None) = *ask
                    && next.assisted
                    && !was_assisted
                    && self.is_contest()
                {
                    next.assisted = false;
                    next.mark_assisted(seat);
                }
            }
            Command::AddSeat(ref name, bot) => {
                let index = self.place_for_newcomer(&mut next)?;
                require(bot.is_none() || self.session.header().takes_bots(), refused(msg!("no-bots-here")))?;
                let name = next.name_apart(index, checked_name(name)?);
                next.seats[index] = Sitter { phone: bot.is_none().then_some(phone), ..Sitter::new(name, bot) };
            }
            Command::RemoveSeat(seat) => {
                self.check_not_begun()?;
                next.remove_seat(seat.index());
                next.seats.resize_with(next.seats.len().max(fewest), spare_seat);
                topics = vec![Topic::Seats];
            }
            Command::MakeHost(seat) => {
                next.host = next.holder(seat).ok_or(refused(msg!("live-host-needs-phone")))?;
                if next.host == phone && self.check_host(phone).is_err() {
                    let why = msg!("live-host-not-gone", is_groups = next.group.is_some());
                    require(moment.is_host_gone, Fault::Forbidden.because(why))?;
                } else {
                    self.check_host(phone)?;
                }
            }
            Command::LeaveLobby => {
                while let Some(spare) = next.seats.iter().rposition(Sitter::is_spare)
                    && next.in_lobby
                    && next.seats.len() > fewest
                {
                    next.remove_seat(spare);
                    topics = vec![Topic::Seats];
                }
                next.in_lobby = false;
            }
            Command::OpenRematch => {
                require(self.session.referee().is_over(), refused(msg!("live-not-over")))?;
                next.rematch = next.rematch.or(moment.next_table.map(|code| code.to_string()));
            }
            _ => return Err(MoveError::NOT_ALLOWED.into()),
        }
        Ok((Change::Arranged(self.checked(next)?), topics))
    }

    fn place_for_newcomer(&self, next: &mut Arrangement) -> Result<usize, Refusal> {
        if let Some(spare) = next.seats.iter().position(Sitter::is_spare) {
            return Ok(spare);
        }
        self.check_not_begun()?;
        require(self.pace.is_none() || self.in_lobby, refused(msg!("live-has-begun")))?;
        let most = *self.session.header().game.profile.seats.end();
        require(next.seats.len() < most, Fault::Taken.because(msg!("live-table-full", most)))?;
        next.seats.push(spare_seat());
        Ok(next.seats.len() - 1)
    }

    /// A set-up may not suit another number of seats.
    fn checked(&self, next: Arrangement) -> Result<Arrangement, Refusal> {
        let (mut header, title) = (self.session.header().clone(), self.session.header().game.profile.title);
        next.apply_to(&mut header);
        let started = Session::new(self.session.rulebook(), header);
        started.map(|_| next).map_err(|why| refused(start_error(&why, title)))
    }

    fn check_not_begun(&self) -> Result<(), Refusal> {
        require(self.session.log().is_empty(), refused(msg!("live-has-begun")))
    }
}

pub(super) fn seat_arranged_by(ask: &Command) -> Option<Seat> {
    use Command::{MakeHost, RemoveSeat, RenameSeat, SeatBot, TakeHintFor};
    match *ask {
        RenameSeat(seat, _) | SeatBot(seat, _) | RemoveSeat(seat) | MakeHost(seat) | TakeHintFor(seat) => Some(seat),
        _ => None,
    }
}

fn spare_seat() -> Sitter {
    Sitter::new(String::new(), None)
}

fn checked_name(name: &str) -> Result<String, Refusal> {
    play::checked_name(name).map_err(|why| Fault::Unreadable.because(why))
}

fn refused(why: Message) -> Refusal {
    Fault::Refused.because(why)
}
