//! Turning a request into the journal's next record.

use super::record::{Change, PhoneId, Record, Topic, as_moves};
use super::refusal::{Fault, Refusal};
use super::request::{Ask, Request};
use super::table::{Moment, Table};
use crate::msg;
use crate::play::{Actor, Command, MoveError};
use crate::rules::require;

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
            Ask::Play(_) | Ask::Tap(_) | Ask::Roll(_) => self.play(phone, ask, moment)?,
            Ask::Undo(_) => self.enter(phone, self.undoing(phone)?, moment)?,
            Ask::Correct { roll, die, face } => self.enter(phone, self.correcting(phone, roll, die, face)?, moment)?,
            _ => self.enter(phone, (Change::Arranged(self.rearranged(phone, ask, moment)?), Vec::new()), moment)?,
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
        self.fold(std::slice::from_ref(&record)).map_err(|_| Fault::Refused.because(msg!("command-not-allowed")))?;
        self.tell_seed_if_over(&mut record, moment);
        Ok(record)
    }

    /// Moves are played on the game itself, since they are most of what a table does and a copy takes time.
    fn play(&mut self, phone: PhoneId, ask: &Ask, moment: &Moment) -> Result<Record, Refusal> {
        let is_roll = |notation: &String| {
            notation.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("roll"))
        };
        let has_real_dice = self.session.uses_real_dice();
        require(has_real_dice || !ask.moves().iter().any(is_roll), Fault::Refused.because(msg!("live-servers-dice")))?;

        let (from, round) = (self.session.log().len(), self.session.referee().round());
        let mut apply = |command| self.session.apply(Actor::Program, command, Some(&moment.at));
        match (ask, &moment.seed) {
            (Ask::Play(notation), _) => apply(Command::Play(notation.clone())),
            (Ask::Tap(moves), _) => apply(Command::Tap(moves.clone())),
            (_, Some(seed)) => apply(Command::RollFrom(seed.clone())),
            (_, None) => Err(MoveError::NothingToRoll),
        }?;
        let throws = matches!(ask, Ask::Tap(_)) && !has_real_dice && self.session.referee().rolls_on();
        if let Some(seed) = moment.seed.clone().filter(|_| throws) {
            // At a save's limits the move stands without its dice.
            self.session.apply(Actor::Program, Command::RollFrom(seed), None).ok();
        }

        let moves = as_moves(&self.session.log()[from..]);
        let topics = self.topics_of(&moves, self.session.referee().round() != round);
        let mut record = Record { topics, ..self.record(phone, Change::Played { from, moves }, moment) };
        self.ledger.note(&record);
        self.tell_seed_if_over(&mut record, moment);
        Ok(record)
    }

    fn tell_seed_if_over(&mut self, record: &mut Record, moment: &Moment) {
        if self.session.referee().is_over() && self.session.header().notes.seed.is_none() && moment.seed.is_some() {
            record.seed.clone_from(&moment.seed);
            self.session = self.session.clone().with_notes(|notes| notes.seed.clone_from(&moment.seed));
        }
    }
}
