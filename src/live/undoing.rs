//! Taking back a tap or correcting a real die, while others play on.

use super::ledger::Tap;
use super::record::{Change, PhoneId, Topic, as_moves};
use super::refusal::{Fault, Refusal};
use super::table::Table;
use crate::msg;
use crate::play::{Actor, Command, Entry, RolledDie, Session};
use crate::rules::{Face, Keyword, Role, require};

impl Table {
    /// The moves that this phone's Undo would take back, unless something depends on them.
    pub fn next_undo(&self, phone: PhoneId) -> Option<&[Entry]> {
        self.tap_to_undo(phone).map(|tap| self.entries_of(tap))
    }

    pub(super) fn undoing(&self, phone: PhoneId) -> Result<(Change, Vec<Topic>), Refusal> {
        let tap = self.tap_to_undo(phone).ok_or(Fault::Refused.because(msg!("live-nothing-to-undo")))?;
        let (taken, log) = (self.entries_of(tap), self.session.log());
        // The seat may have passed to someone else since.
        if let Some(first) = taken.first().filter(|entry| matches!(entry.role, Role::Seat(_))) {
            self.check_move(phone, &first.notation)?;
        }

        let depended_on = || Fault::Refused.because(msg!("live-undo-depended-on"));
        let later = &log[tap.from + tap.count..];
        require(later.is_empty() || !tap.turns_round, depended_on())?;
        let kept = log[..tap.from].iter().chain(later).map(|entry| (entry.notation.as_str(), entry.by_app));
        let without = self.session.rebuilt(self.session.header().notes.clone(), kept).map_err(|_| depended_on())?;
        let effects = |entry: &Entry| entry.lines.clone();
        require(without.log()[tap.from..].iter().map(effects).eq(later.iter().map(effects)), depended_on())?;
        self.check_stays_over(&without)?;

        let topics = self.topics_of(&as_moves(taken), without.referee().round() != self.session.referee().round());
        Ok((Change::Undone { from: tap.from, count: tap.count }, topics))
    }

    pub(super) fn correcting(
        &self,
        phone: PhoneId,
        roll: usize,
        index: usize,
        pips: u8,
    ) -> Result<(Change, Vec<Topic>), Refusal> {
        let tap = self.ledger.taps.iter().find(|tap| (tap.from..tap.from + tap.count).contains(&roll));
        let face = Face::all().find(|face| face.pips() == pips);
        let (tap, face) = tap.zip(face).ok_or(Fault::Refused.because(msg!("command-not-allowed")))?;
        let is_allowed = tap.phone == phone || self.arrangement().host == phone;
        require(is_allowed, Fault::Forbidden.because(msg!("live-not-your-dice")))?;

        let mut corrected = self.session.clone();
        corrected.apply(Actor::Program, Command::CorrectDie(RolledDie { roll, index }, face), None)?;
        self.check_stays_over(&corrected)?;
        // A move that is on its way was chosen for the wrong die.
        let topics = vec![Topic::Dice, Topic::Round];
        Ok((Change::Corrected { from: roll, moves: as_moves(&corrected.log()[roll..]) }, topics))
    }

    /// The end has told everyone the seed.
    fn check_stays_over(&self, after: &Session) -> Result<(), Refusal> {
        let is_reopened = self.session.referee().is_over() && !after.referee().is_over();
        require(!is_reopened, Fault::Refused.because(msg!("live-over-for-all")))
    }

    /// The phone's own last one. The host can also take back real dice that anyone has just entered.
    fn tap_to_undo(&self, phone: PhoneId) -> Option<Tap> {
        let is_real_dice = |tap: &&Tap| self.entries_of(**tap).first().is_some_and(Entry::is_chance);
        let just_entered = self.ledger.taps.last().filter(is_real_dice).filter(|_| self.arrangement().host == phone);
        just_entered.or_else(|| self.ledger.taps.iter().rfind(|tap| tap.phone == phone)).copied()
    }

    fn entries_of(&self, tap: Tap) -> &[Entry] {
        self.session.log().get(tap.from..tap.from + tap.count).unwrap_or_default()
    }
}
