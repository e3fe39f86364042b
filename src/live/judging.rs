//! Turning a request into the journal's next record.

use super::ledger::PhonesTap;
use super::record::{Change, Record, Topic};
use super::refusal::{Fault, Refusal};
use super::request::Request;
use super::table::{Moment, Table};
use crate::msg;
use crate::play::{Actor, Command, MoveError, PhoneId, RolledDie, Session, Tap, as_moves};
use crate::rules::{Face, Role, require};

impl Table {
    /// Carries out a request, and gives the record that does the same on any copy of the table.
    ///
    /// # Errors
    /// If it is not this phone's to ask, is stale or breaks a rule. The table is then unchanged.
    pub fn judge(&mut self, phone: PhoneId, request: &Request, moment: &Moment) -> Result<Record, Refusal> {
        let Request { id, after, ask } = request;
        self.check_right(phone, ask)?;
        self.check_fresh(phone, ask, *after)?;
        let record = match *ask {
            Command::Play(_) | Command::Tap(_) | Command::Roll => self.play(phone, ask, moment)?,
            Command::Undo(_) => self.enter(phone, self.undoing(phone)?, moment)?,
            Command::CorrectDie(die, face) => self.enter(phone, self.correcting(phone, die, face)?, moment)?,
            _ => self.enter(phone, self.rearranging(phone, ask, moment)?, moment)?,
        };
        Ok(Record { id: Some(id.clone()), ..record })
    }

    /// Folds a change that has been checked.
    pub(super) fn enter(
        &mut self,
        phone: PhoneId,
        (change, topics): (Change, Vec<Topic>),
        moment: &Moment,
    ) -> Result<Record, Refusal> {
        let mut record = Record { topics, ..self.record(phone, change, moment) };
        self.fold(std::slice::from_ref(&record)).map_err(|_| MoveError::NOT_ALLOWED)?;
        self.tell_seed_if_over(&mut record, moment);
        Ok(record)
    }

    /// Moves are played on the game itself, since they are most of what a table does and a copy takes time.
    fn play(&mut self, phone: PhoneId, ask: &Command, moment: &Moment) -> Result<Record, Refusal> {
        let is_roll = |notation: &String| self.session.referee().kind_of(notation).is_ok_and(|kind| kind.is_roll);
        let has_real_dice = self.session.uses_real_dice();
        require(has_real_dice || !ask.moves().iter().any(is_roll), Fault::Refused.because(msg!("live-servers-dice")))?;

        let (from, round) = (self.session.log().len(), self.session.referee().round());
        let command = match ask {
            Command::Roll => Command::RollFrom(moment.seed.clone().ok_or(MoveError::NothingToRoll)?),
            _ => ask.clone(),
        };
        self.session.apply(Actor::Program, command, Some(&moment.at))?;
        let throws = matches!(ask, Command::Tap(_)) && !has_real_dice && self.session.referee().rolls_on();
        if let Some(seed) = moment.seed.clone().filter(|_| throws) {
            // At a save's limits the move stands without its dice.
            self.session.apply(Actor::Program, Command::RollFrom(seed), None).ok();
        }

        let moves = as_moves(&self.session.log()[from..]);
        let topics = self.topics_of(&moves, self.session.referee().round() != round);
        let mut record = Record { topics, ..self.record(phone, Change::Played { from, moves }, moment) };
        self.note(&record);
        self.tell_seed_if_over(&mut record, moment);
        Ok(record)
    }

    /// How many dice the game has had, up to the server's last. Undo stops there, so the number never falls.
    pub fn settled_dice(&self) -> usize {
        let settled = self.session.rolls().rev().skip_while(|roll| !roll.by_app);
        settled.map(|roll| if let Role::Chance(count) = roll.role { count } else { 0 }).sum()
    }

    /// The tap that this phone's Undo would take back, unless something depends on it.
    pub fn next_undo(&self, phone: PhoneId) -> Option<Tap> {
        self.last_tap_of(phone).map(|(_, tap)| tap)
    }

    /// The host can also take back real dice that anyone has just entered.
    fn last_tap_of(&self, phone: PhoneId) -> Option<(PhonesTap, Tap)> {
        let in_log = |own: &PhonesTap| Some((*own, self.session.log().tap_at(own.from..own.from + own.count)?));
        let latest = self.ledger.taps.last().and_then(in_log);
        let just_entered = latest.filter(|(_, tap)| matches!(tap.role, Role::Chance(_)) && self.host == phone);
        just_entered.or_else(|| in_log(self.ledger.taps.iter().rfind(|own| own.phone == phone)?))
    }

    fn undoing(&self, phone: PhoneId) -> Result<(Change, Vec<Topic>), Refusal> {
        let (PhonesTap { from, count, turns_round, .. }, tap) =
            self.last_tap_of(phone).ok_or(Fault::Refused.because(msg!("live-nothing-to-undo")))?;
        let log = self.session.log();
        // The seat may have passed to someone else since.
        if let Role::Seat(_) = tap.role {
            self.check_move(phone, &log[from].notation)?;
        }
        let (own, later) = (as_moves(&log[from..from + count]), as_moves(&log[from + count..]));
        // A number in a shared cell is worked out from the one before it.
        let is_shared_cell = |topic: &Topic| matches!(topic, Topic::Cell(_));
        let cells: Vec<_> = self.topics_of(&own, false).into_iter().filter(is_shared_cell).collect();
        let is_built_on = self.topics_of(&later, false).iter().any(|topic| cells.contains(topic));
        let without = self.session.without(&tap).filter(|_| !is_built_on && (!turns_round || later.is_empty()));
        let without = without.ok_or(Fault::Refused.because(msg!("live-undo-depended-on")))?;
        self.check_stays_over(&without)?;
        let turns_round = without.referee().round() != self.session.referee().round();
        Ok((Change::Undone { from, count }, self.topics_of(&own, turns_round)))
    }

    /// The phone that played the move at this place in the log, if that can still be taken back.
    pub fn player_of(&self, position: usize) -> Option<PhoneId> {
        self.ledger.taps.iter().find(|tap| (tap.from..tap.from + tap.count).contains(&position)).map(|tap| tap.phone)
    }

    /// The places in the log of the real dice that others have entered, and this phone may not correct.
    pub fn rolls_barred_to(&self, phone: PhoneId) -> Vec<usize> {
        let others = self.ledger.taps.iter().filter(|tap| tap.phone != phone && self.host != phone);
        let is_roll = |position: &usize| self.session.log().get(*position).is_some_and(|entry| entry.is_chance());
        others.flat_map(|tap| tap.from..tap.from + tap.count).filter(is_roll).collect()
    }

    fn correcting(&self, phone: PhoneId, die: RolledDie, face: Face) -> Result<(Change, Vec<Topic>), Refusal> {
        let is_allowed = self.player_of(die.roll).ok_or(MoveError::NOT_ALLOWED)? == phone || self.host == phone;
        require(is_allowed, Fault::Forbidden.because(msg!("live-not-your-dice")))?;

        let mut corrected = self.session.clone();
        corrected.apply(Actor::Program, Command::CorrectDie(die, face), None)?;
        self.check_stays_over(&corrected)?;
        // A move that is on its way was chosen for the wrong die.
        let topics = vec![Topic::Dice, Topic::Round];
        Ok((Change::Corrected { from: die.roll, moves: as_moves(&corrected.log()[die.roll..]) }, topics))
    }

    /// The end has told everyone the seed.
    fn check_stays_over(&self, after: &Session) -> Result<(), Refusal> {
        let is_reopened = self.session.referee().is_over() && !after.referee().is_over();
        require(!is_reopened, Fault::Refused.because(msg!("live-over-for-all")))
    }

    fn tell_seed_if_over(&mut self, record: &mut Record, moment: &Moment) {
        let has_untold_seed =
            self.session.header().notes.seed.is_none() && moment.seed.is_some() && self.pace.is_none();
        if self.session.referee().is_over() && has_untold_seed {
            (record.seed, record.earlier_seeds) = (moment.seed.clone(), moment.earlier_seeds.clone());
            self.session = self.session.clone().with_notes(|notes| record.tell_seeds(notes));
        }
    }
}
