//! Ending a table game in the round in which it ended on another phone.

use crate::support::{Driven, read_text};
use pipsheet::play::Command::{EndInRound, TakeBackEnd};
use pipsheet::play::{EndPreview, Mode, Session};
use pipsheet::rules::Seat;

use crate::support::notation;
use crate::table_codes::{CODE, game_on, table};

const MODES: [Mode; 2] = [Mode::Rules, Mode::Pencil];

fn finish_round(session: &mut Session) {
    if session.header().mode == Mode::Pencil {
        return;
    }
    while let Some(mv) = session.referee().legal().last() {
        session.tap(mv).unwrap();
    }
}

fn after_rounds(rounds: u32, mode: Mode) -> Session {
    let mut session = game_on(&table(CODE), mode);
    finish_round(&mut session);
    for _ in 0..rounds {
        session.roll().unwrap();
        finish_round(&mut session);
    }
    session
}

fn reloaded(session: &Session) -> Session {
    read_text(&session.compact()).unwrap()
}

#[test]
fn a_phone_that_rolled_on_goes_back_unassisted_and_can_take_that_back() {
    for mode in MODES {
        let (ahead, mut session) = (after_rounds(4, mode), after_rounds(4, mode));
        for round in [2, 3] {
            session.command(EndInRound(round)).unwrap();
            session = reloaded(&session);
            assert_eq!(notation(&session), [notation(&after_rounds(round, mode)), vec!["end"]].concat());
            assert!(session.referee().is_over() && !session.header().is_assisted());
        }
        session.command(TakeBackEnd).unwrap();
        assert_eq!(session.compact(), ahead.compact());
    }
}

#[test]
fn a_phone_that_is_behind_plays_up_to_the_round_and_no_further() {
    for mode in MODES {
        let mut session = after_rounds(1, mode);
        session.command(EndInRound(3)).unwrap();
        for _ in 2..=3 {
            session = reloaded(&session);
            session.roll().unwrap();
            finish_round(&mut session);
        }
        assert!(session.roll().is_err());
        assert_eq!((session.referee().round(), session.referee().is_over()), (3, mode == Mode::Rules));
        session.command(TakeBackEnd).unwrap();
        assert_eq!(session.compact(), after_rounds(3, mode).compact());
    }
}

#[test]
fn undo_in_the_last_round_keeps_it_the_last() {
    let mut session = after_rounds(3, Mode::Rules);
    session.command(EndInRound(2)).unwrap();
    session.undo(Seat::FIRST).unwrap();
    assert!(!session.referee().is_over() && !session.header().is_assisted());
    finish_round(&mut session);
    assert!(reloaded(&session).referee().is_over());
}

#[test]
fn an_impossible_round_is_refused_and_changes_nothing() {
    let copy = after_rounds(3, Mode::Rules).continue_in_pencil().unwrap();
    let mut finished = after_rounds(2, Mode::Pencil);
    finished.tap("end").unwrap();
    for (mut session, round) in [(copy, 2), (finished, 3), (after_rounds(1, Mode::Rules), 0)] {
        let before = session.compact();
        assert_eq!(session.preview_end(round).err().unwrap(), session.command(EndInRound(round)).err().unwrap());
        assert_eq!(session.compact(), before);
    }
}

#[test]
fn naming_the_same_round_again_keeps_corrections_and_they_are_known() {
    for mode in MODES {
        let mut session = after_rounds(4, mode);
        session.command(EndInRound(2)).unwrap();
        assert!(!session.has_corrections());
        match mode {
            Mode::Pencil => session.tap("1 set farm.4 1").unwrap(),
            Mode::Rules => drop(session.undo(Seat::FIRST).unwrap()),
        }
        let (mut session, corrected) = (reloaded(&session), session.compact());
        session.command(EndInRound(2)).unwrap();
        assert_eq!((session.compact(), session.has_corrections()), (corrected, true));
    }
}

#[test]
fn the_preview_says_what_each_round_would_do() {
    use EndPreview::*;
    let mut session = after_rounds(3, Mode::Rules);
    let previews = |session: &Session| [1, 2, 3, 4].map(|round| session.preview_end(round).unwrap());
    assert_eq!(previews(&session), [GoesBack, GoesBack, StopsHere, PlaysOn]);
    session.command(EndInRound(2)).unwrap();
    assert_eq!(previews(&session), [GoesBack, Unchanged, RoundsReturn { up_to: 3 }, RoundsReturn { up_to: 3 }]);
}

#[test]
fn no_later_round_is_promised_while_your_own_sheet_is_ending_the_game() {
    let mut session = after_rounds(1, Mode::Rules);
    while !session.referee().is_over() {
        session.roll().unwrap();
        finish_round(&mut session);
    }
    session.undo(Seat::FIRST).unwrap();
    assert!(!session.referee().is_over() && session.preview_end(session.referee().round() + 1).is_err());
}
