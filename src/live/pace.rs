//! A table at which each plays at their own pace. Its seats share nothing but the dice and the ending.
//!
//! Each phone plays on a *sheet*: a table of one seat that nobody else can read. The table itself has no moves until all
//! have finished, and then gets all of them in one record.

use std::collections::BTreeMap;

use super::record::{Arrangement, Change, Pace, Record};
use super::refusal::{Fault, Refusal};
use super::table::{Moment, Table, opening_with};
use crate::msg;
use crate::play::{Command, Entry, LiveCode, Mode, Moves, Notes, PhoneId, Session, Sitter};
use crate::rules::{Role, Seat, require};

/// The game on each phone's sheet. One that has never been opened is missing.
pub type Sheets = BTreeMap<PhoneId, Session>;

/// Whether a game could be played that way.
pub fn suits_own_pace(session: &Session) -> bool {
    let is_plain = session.header().mode == Mode::Rules && !session.uses_real_dice() && !session.has_bots();
    session.rulebook().has_last_round() && is_plain && session.log().is_empty()
}

/// The earliest round in which a sheet has ended the game.
pub fn last_round(sheets: &Sheets) -> Option<u32> {
    sheets.values().map(Session::referee).filter(|referee| referee.is_over()).map(|referee| referee.round()).min()
}

impl Table {
    pub fn pace(&self) -> Option<&Pace> {
        self.pace.as_ref()
    }

    /// The phones that have played to the earliest ending so far. `None` unless they play at their own pace.
    pub fn finished(&self) -> Option<&[PhoneId]> {
        if let Some(Pace::Own { finished }) = &self.pace { Some(finished) } else { None }
    }

    /// Anything more would let someone start again on dice that they have seen, or throw a finished rival's sheet away.
    pub(super) fn check_pace(&self, ask: &Command) -> Result<(), Refusal> {
        use Command::{LeaveLobby, MakeHost, OpenRematch, Play, RemoveSeat, RenameSeat, Roll, SeatBot, Tap, Undo};
        let is_allowed = match (&self.pace, ask) {
            (None, _) | (Some(Pace::Sheet), Play(_) | Tap(_) | Roll | Undo(_)) => true,
            (Some(Pace::Own { .. }), SeatBot(_, None)) => self.in_lobby,
            (Some(Pace::Own { finished }), RemoveSeat(seat)) => {
                self.arrangement().holder(*seat).is_none_or(|phone| !finished.contains(&phone))
            }
            (Some(Pace::Own { .. }), RenameSeat(..) | MakeHost(_) | LeaveLobby | OpenRematch) => true,
            _ => false,
        };
        require(is_allowed, Fault::Refused.because(msg!("live-not-at-own-pace")))
    }

    /// The first record of a phone's sheet. Its save names this table, and the server is its host.
    pub fn opening_of_sheet(&self, phone: PhoneId, code: LiveCode, moment: &Moment) -> Option<Record> {
        let mut header = self.session.header().clone();
        let sitter = header.seats().iter().find(|sitter| sitter.phone == Some(phone))?.clone();
        header.set_seats(vec![sitter.clone()]);
        header.notes = Notes::default();
        let (seats, host, pace) = (vec![sitter], PhoneId::SERVER, Some(Pace::Sheet));
        let arrangement = Arrangement { seats, host, pace, group: None, rematch: None, ..self.arrangement() };
        Some(opening_with(Session::new(self.session.rulebook(), header).ok()?, code, arrangement, moment))
    }

    /// The next record that the seated phones' sheets call for: who has finished, and once all have, the whole game.
    pub fn settle(&mut self, sheets: &Sheets, moment: &Moment) -> Option<Record> {
        let (known, last_round) = (self.finished().filter(|_| self.session.log().is_empty())?, last_round(sheets));
        let has_finished = |sheet: &Session| last_round.is_some_and(|round| has_played(sheet, round));
        let finished = Vec::from_iter(sheets.iter().filter(|(_, sheet)| has_finished(sheet)).map(|(phone, _)| *phone));
        let change = if finished == known {
            let sheet_of = |sitter: &Sitter| sheets.get(&sitter.phone?).filter(|sheet| has_finished(sheet));
            let in_order: Vec<_> = self.session.header().seats().iter().map(sheet_of).collect::<Option<_>>()?;
            Change::Played { from: 0, moves: joined(&in_order, last_round?) }
        } else {
            Change::Arranged(Arrangement { pace: Some(Pace::Own { finished }), ..self.arrangement() })
        };
        self.enter(PhoneId::SERVER, (change, Vec::new()), moment).ok()
    }
}

/// A sheet as it stood at the end of a round.
pub fn cut_to(sheet: &Session, round: u32) -> Option<Session> {
    sheet.up_to(start_of(sheet, round + 1))
}

fn has_played(sheet: &Session, round: u32) -> bool {
    let referee = sheet.referee();
    referee.round() > round || referee.round() == round && (referee.is_over() || referee.awaited().is_some())
}

/// The place in the log of the roll that begins a round. Round 0 is what comes before the first.
fn start_of(sheet: &Session, round: u32) -> usize {
    let roll = |earlier: u32| sheet.log().roll_positions().get(earlier as usize).copied();
    round.checked_sub(1).map_or(0, |earlier| roll(earlier).unwrap_or(sheet.log().len()))
}

/// Round by round: the roll, and then each seat's moves under its own number.
fn joined(sheets: &[&Session], last_round: u32) -> Moves {
    let mut moves = Moves::new();
    for round in 0..=last_round {
        for (seat, sheet) in Seat::all(sheets.len()).zip(sheets) {
            let as_seats = |entry: &Entry| match (entry.role, entry.notation.split_once(' ')) {
                (Role::Seat(_), Some((_, rest))) => Some((format!("{seat} {rest}"), false)),
                _ => (seat == Seat::FIRST).then(|| (entry.notation.clone(), entry.by_app)),
            };
            moves.extend(sheet.log()[start_of(sheet, round)..start_of(sheet, round + 1)].iter().filter_map(as_seats));
        }
    }
    moves
}
