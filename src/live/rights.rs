//! Who may ask for what, and when a request has come too late to mean what it meant.

use super::arranging::seat_arranged_by;
use super::record::{Seq, Topic};
use super::refusal::{Fault, Refusal};
use super::table::Table;
use crate::msg;
use crate::play::{Command, MoveKind, PhoneId};
use crate::rules::{Concern, Role, Seat, require};

impl Table {
    pub fn check_right(&self, phone: PhoneId, ask: &Command) -> Result<(), Refusal> {
        use Command::{
            AddSeat, CorrectDie, MakeHost, OpenRematch, Play, RenameSeat, Roll, SeatBot, TakeHint, TakeHintFor, Tap,
            Undo,
        };
        self.check_pace(ask)?;
        match *ask {
            _ if phone == PhoneId::SERVER => Ok(()),
            Play(_) | Tap(_) => ask.moves().iter().try_for_each(|notation| self.check_move(phone, notation)),
            Roll | Undo(_) | CorrectDie(..) | TakeHint | OpenRematch | MakeHost(_) | AddSeat(_, None) => {
                self.check_seated(phone)
            }
            TakeHintFor(seat) => self.check_holds(phone, seat),
            RenameSeat(seat, _) | SeatBot(seat, None) if self.holds(phone, seat) => Ok(()),
            _ => self.check_host(phone),
        }
    }

    pub fn check_move(&self, phone: PhoneId, notation: &str) -> Result<(), Refusal> {
        let MoveKind { role, chooser, concern, .. } = self.session.referee().kind_of(notation)?;
        match (role, concern) {
            // The people choose for a bot what it does not choose itself.
            (Role::Seat(seat), _) if chooser.is_none() && self.session.is_bot(seat) => self.check_seated(phone),
            (Role::Seat(seat), _) => self.check_holds(phone, seat),
            (_, Concern::EndsGame) => self.check_host(phone),
            (_, Concern::DeclinesReactions) => {
                let reacting = self.seats_with_a_choice();
                let has_one = reacting.iter().any(|seat| self.holds(phone, *seat));
                require(has_one || reacting.is_empty(), Fault::Forbidden.because(msg!("live-no-reaction")))?;
                self.check_seated(phone)
            }
            _ => self.check_seated(phone),
        }
    }

    /// The people who have a legal move.
    pub(super) fn seats_with_a_choice(&self) -> Vec<Seat> {
        let referee = self.session.referee();
        let choosers = referee.legal().into_iter().filter_map(|notation| referee.kind_of(&notation).ok()?.chooser);
        choosers.filter(|seat| !self.session.is_bot(*seat)).collect()
    }

    fn holds(&self, phone: PhoneId, seat: Seat) -> bool {
        self.session.header().seats().get(seat.index()).is_some_and(|sitter| sitter.phone == Some(phone))
    }

    fn check_holds(&self, phone: PhoneId, player: Seat) -> Result<(), Refusal> {
        let why = msg!("live-not-your-seat", player).with_names(&self.session.header().given_names());
        require(self.holds(phone, player), Fault::Forbidden.because(why))
    }

    /// The host counts as seated, since a laptop may run the table and play no seat.
    fn check_seated(&self, phone: PhoneId) -> Result<(), Refusal> {
        let is_seated =
            self.host == phone || self.session.header().seats().iter().any(|sitter| sitter.phone == Some(phone));
        require(is_seated, Fault::Forbidden.because(msg!("live-only-watching")))
    }

    pub(super) fn check_host(&self, phone: PhoneId) -> Result<(), Refusal> {
        require(self.host == phone, Fault::Forbidden.because(msg!("live-hosts-only")))
    }

    pub(super) fn check_fresh(&self, phone: PhoneId, ask: &Command, after: Seq) -> Result<(), Refusal> {
        let by_anyone = |topic| self.ledger.touched_since(&topic, after).next().is_some();
        let by_another = |topic| self.ledger.touched_since(&topic, after).any(|other| other != phone);
        let rolled = || by_anyone(Topic::Dice).then_some(msg!("live-stale-roll"));
        let renumbered = || by_another(Topic::Seats).then_some(msg!("live-stale-seats"));
        let of_move = |notation: &String| {
            let MoveKind { role, concern, .. } = self.session.referee().kind_of(notation).ok()?;
            match (role, concern) {
                (Role::Chance(_), _) => rolled(),
                (Role::Seat(_), Concern::AnyRound) => renumbered(),
                (Role::Seat(_), _) if by_anyone(Topic::Round) => Some(msg!("live-stale-round")),
                (Role::Seat(_), Concern::TakesOffer) => by_anyone(Topic::Offer).then_some(msg!("live-stale-offer")),
                (Role::Seat(_), _) => renumbered(),
                (Role::Table, Concern::SharedCell(cell)) => {
                    by_another(Topic::Cell(cell)).then_some(msg!("live-stale-cell"))
                }
                (Role::Table, _) => by_another(Topic::TableMove).then_some(msg!("live-stale-table-move")),
            }
        };
        let why = match ask {
            Command::Roll | Command::CorrectDie(..) => rolled(),
            _ if seat_arranged_by(ask).is_some() => renumbered(),
            _ => ask.moves().iter().find_map(of_move),
        };
        why.map_or(Ok(()), |why| Err(Fault::Stale.because(why)))
    }

    /// Redo outlasts friends' moves, unless one has changed the cell or the offer that this move was made on.
    pub(super) fn check_redo(&self, phone: PhoneId, notation: &str, undone_after: Seq) -> Result<(), Refusal> {
        let (topic, why) = match self.session.referee().kind_of(notation)?.concern {
            Concern::SharedCell(cell) => (Topic::Cell(cell), msg!("live-stale-cell")),
            Concern::TakesOffer => (Topic::Offer, msg!("live-stale-offer")),
            _ => return Ok(()),
        };
        require(self.ledger.touched_since(&topic, undone_after).all(|other| other == phone), Fault::Stale.because(why))
    }

    /// What playing these moves touches, or taking them back.
    pub(super) fn topics_of(&self, moves: &[(String, bool)], turns_round: bool) -> Vec<Topic> {
        let mut topics = Vec::from_iter(turns_round.then_some(Topic::Round));
        for MoveKind { role, concern, .. } in moves.iter().flat_map(|(mv, _)| self.session.referee().kind_of(mv)) {
            topics.extend((concern == Concern::ChangesOffer).then_some(Topic::Offer));
            topics.extend(match (role, concern) {
                (Role::Seat(_), _) => None,
                (Role::Chance(_), _) => Some(Topic::Dice),
                (Role::Table, Concern::SharedCell(cell)) => Some(Topic::Cell(cell)),
                (Role::Table, _) => Some(Topic::TableMove),
            });
        }
        topics.dedup();
        topics
    }
}
