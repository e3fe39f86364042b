//! Ending a table game in the round in which it ended on someone else's phone.

use super::notes::SharedDiceNotes;
use crate::games::kingdom::rules::Kingdom;
use crate::msg;
use crate::play::{Actor, Command, Entry, Header, Mode, MoveError, Session};
use crate::rules::{Role, digits};

/// The move that ends a game, in both modes.
pub(super) const END: &str = "end";

const END_IN_ROUND: &str = "end-in-round ";
const TAKE_BACK_END: &str = "take-back-end";

/// The commands of a table game. Each converts into a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCommand {
    /// Makes this round the last, in place of any named before. Later rounds are set aside, which is not assistance.
    EndInRound(u32),
    /// Forgets the last round, and brings back any rounds that were set aside.
    TakeBackEnd,
}

/// What naming the table's last round does to this sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndPreview {
    Unchanged,
    GoesBack,
    StopsHere,
    PlaysOn,
    /// Rounds that were set aside come back.
    RoundsReturn {
        up_to: u32,
    },
}

impl From<TableCommand> for Command {
    fn from(command: TableCommand) -> Self {
        Self::OfGame(match command {
            TableCommand::EndInRound(round) => format!("{END_IN_ROUND}{round}"),
            TableCommand::TakeBackEnd => TAKE_BACK_END.to_owned(),
        })
    }
}

impl TableCommand {
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(END_IN_ROUND) {
            Some(round) => digits(round).map(Self::EndInRound),
            None => (text == TAKE_BACK_END).then_some(Self::TakeBackEnd),
        }
    }

    pub(super) fn carry_out(self, session: &Session) -> Result<Session, MoveError> {
        match self {
            // Starting again from the moves that were set aside would lose any corrections.
            Self::EndInRound(round) if last_round(session.header()) == Some(round) => {
                session.rebuilt(session.header().notes.clone(), as_played(session.log()))
            }
            Self::EndInRound(round) => ended_in_round(session, round),
            Self::TakeBackEnd => without_table_end(session),
        }
    }
}

/// What [`TableCommand::EndInRound`] would do, or why it would be refused.
pub fn preview_end(session: &Session, round: u32) -> Result<EndPreview, MoveError> {
    if last_round(session.header()) == Some(round) {
        return Ok(EndPreview::Unchanged);
    }
    let (now, then) = (session.referee().round(), ended_in_round(session, round)?.referee().round());
    Ok(match () {
        () if then < now => EndPreview::GoesBack,
        () if then > now => EndPreview::RoundsReturn { up_to: then },
        () if then < round => EndPreview::PlaysOn,
        () => EndPreview::StopsHere,
    })
}

/// Whether the sheet has been changed since it went back. Any other ending loses those changes, since it starts
/// from the moves that were set aside.
pub fn has_corrections(session: &Session) -> bool {
    let notes = SharedDiceNotes::read(&session.header().notes);
    let Some(set_aside) = notes.rolled_on else { return false };
    let last_round = notes.last_round.unwrap_or_default() as usize;
    let mut rolls = set_aside.iter().enumerate().filter(|(_, notation)| notation.starts_with("roll"));
    let kept = &set_aside[..rolls.nth(last_round).map_or(set_aside.len(), |(position, _)| position)];
    let is_a_mark = |notation: &&String| *notation != END;
    !session.log().iter().map(|entry| &entry.notation).filter(is_a_mark).eq(kept.iter().filter(is_a_mark))
}

/// Whether the table's last round has been rolled, so that no roll may follow.
pub(super) fn has_rolled_last_round(session: &Session) -> bool {
    last_round(session.header()).is_some_and(|last| session.referee().round() >= last)
}

/// Whether this is the `end` that the app played for the table.
pub(super) fn is_table_end(header: &Header, entry: &Entry) -> bool {
    entry.role == Role::Table && header.mode == Mode::Rules && last_round(header).is_some()
}

fn last_round(header: &Header) -> Option<u32> {
    SharedDiceNotes::read(&header.notes).last_round
}

pub(super) fn ended_in_round(session: &Session, round: u32) -> Result<Session, MoveError> {
    let first = SharedDiceNotes::read(&session.header().notes).pencil_from.unwrap_or(0);
    if round == 0 {
        return Err(MoveError::Refused(msg!("kingdom-ending-round-zero")));
    }
    if round < first {
        return Err(MoveError::Refused(msg!("kingdom-ending-before-copy", round = first)));
    }
    let whole = without_table_end(session)?;
    let (log, reached) = (whole.log(), whole.referee().round());
    if is_ending(&whole) && reached < round {
        return Err(MoveError::Refused(msg!("kingdom-ending-own-earlier", round = reached)));
    }

    let mut roll_positions = (0..log.len()).filter(|position| log[*position].is_chance());
    let next_roll = roll_positions.nth(round as usize);
    let mut notes = whole.header().notes.clone();
    SharedDiceNotes::change(&mut notes, |ours| {
        ours.last_round = Some(round);
        ours.rolled_on = next_roll.map(|_| log.iter().map(|entry| entry.notation.clone()).collect());
    });
    let mut ended = whole.rebuilt(notes, as_played(&log[..next_roll.unwrap_or(log.len())]))?;
    // In pencil the player may have finished already, and marked on after that.
    if next_roll.is_some() && !ended.referee().is_over() {
        ended.apply(Actor::Program, Command::Play(END.to_owned()), None)?;
    }
    Ok(ended)
}

pub(super) fn is_ending(session: &Session) -> bool {
    session.referee().is_over() || session.referee().state::<Kingdom>().is_some_and(Kingdom::is_last_round)
}

/// The whole earlier log comes back, so that going back cannot be used to replay a round with hindsight.
fn without_table_end(session: &Session) -> Result<Session, MoveError> {
    let (mut notes, mut set_aside) = (session.header().notes.clone(), None);
    SharedDiceNotes::change(&mut notes, |ours| {
        ours.last_round = None;
        set_aside = ours.rolled_on.take();
    });
    let played = session.log().iter().filter(|entry| !is_table_end(session.header(), entry));
    let moves = set_aside.unwrap_or_else(|| played.map(|entry| entry.notation.clone()).collect());
    // At a table, every roll is the app's.
    session.rebuilt(notes, moves.iter().map(|notation| (notation.as_str(), true)))
}

fn as_played(log: &[Entry]) -> impl Iterator<Item = (&str, bool)> {
    log.iter().map(|entry| (entry.notation.as_str(), entry.by_app))
}
