//! Table codes, the dice that they give, and ending in the table's last round.

use pipsheet::play::{CodeError, Mode, Session, SharedDice, TableCode, find_game};
use pipsheet::rules::Seat;
use serde_json::Value;

use crate::support::notation;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE: &str = "10K7M-1Q0VK";
const MODES: [Mode; 2] = [Mode::Rules, Mode::Pencil];

fn vectors(kind: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(include_str!("../table-codes.json")).unwrap()[kind].as_array().unwrap().clone()
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn game_on(dice: &SharedDice, mode: Mode) -> Session {
    Session::new(dice.header(find_game("kingdom-dice").unwrap(), mode, "Ada".to_owned())).unwrap()
}

fn first_rolls(dice: &SharedDice) -> Vec<String> {
    let mut session = game_on(dice, Mode::Pencil);
    (0..6).for_each(|_| session.roll().unwrap());
    notation(&session).into_iter().map(str::to_owned).collect()
}

fn finish_round(session: &mut Session) {
    if session.header().mode == Mode::Pencil {
        return;
    }
    while let Some(mv) = session.referee().legal().last() {
        session.tap(mv).unwrap();
    }
}

fn after_rounds(rounds: u32, mode: Mode) -> Session {
    let mut session = game_on(&SharedDice::Table(CODE.parse().unwrap()), mode);
    finish_round(&mut session);
    for _ in 0..rounds {
        session.roll().unwrap();
        finish_round(&mut session);
    }
    session
}

fn reloaded(session: &Session) -> Session {
    Session::read_text(&session.compact()).unwrap()
}

#[test]
fn codes_and_their_dice_are_pinned() {
    for vector in vectors("tables") {
        let (text, house_rules) = (vector["code"].as_str().unwrap(), texts(&vector["houseRules"]));
        let code = TableCode::new(vector["seed"].as_u64().unwrap(), &house_rules);
        assert_eq!(code.to_string(), text);
        assert_eq!(text.parse(), Ok(code));
        assert_eq!(code.rematch().to_string(), vector["rematch"]);
        let dice = SharedDice::Table(code);
        assert_eq!(first_rolls(&dice), texts(&vector["rolls"]));
        let session = game_on(&dice, Mode::Rules);
        assert_eq!(session.header().start.house_rules.keys().collect::<Vec<_>>(), house_rules);
    }
}

#[test]
fn daily_dice_are_pinned() {
    for vector in vectors("days") {
        let dice = SharedDice::Daily(vector["date"].as_str().unwrap().to_owned());
        assert_eq!(first_rolls(&dice), texts(&vector["rolls"]));
    }
}

#[test]
fn typing_forgives_case_spaces_dashes_and_look_alikes() {
    let code: TableCode = CODE.parse().unwrap();
    for typed in ["lok7m iqouK", " 1-0-K-7-M\u{2013}1Q0VK\n", "IOK7M\u{a0}LQOVK"] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
}

#[test]
fn every_wrong_character_and_every_swap_is_caught() {
    for seed in 0..500_u64 {
        let code = TableCode::new(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15), &[]);
        let right: Vec<_> = code.to_string().replace('-', "").chars().collect();
        let expect_caught = |typed: Vec<char>| {
            let expected = if typed == right { Ok(code) } else { Err(CodeError::Typo) };
            assert_eq!(String::from_iter(&typed).parse(), expected, "{typed:?}");
        };
        for place in 0..right.len() {
            for wrong in ALPHABET.chars() {
                let mut typed = right.clone();
                typed[place] = wrong;
                expect_caught(typed);
            }
            for other in 0..place {
                let mut typed = right.clone();
                typed.swap(place, other);
                expect_caught(typed);
            }
        }
    }
}

#[test]
fn what_cannot_be_joined_is_refused_by_name() {
    let refusals = [
        ("20K7M-1Q0VR", CodeError::NewerVersion(2)),
        ("30K7M-1Q0VABK", CodeError::NewerVersion(3)),
        ("14K7M-1Q0V2", CodeError::NewerRevision(2)),
        ("", CodeError::Length(0)),
        ("10K7M", CodeError::Length(5)),
        ("10K7M-1Q0VK0", CodeError::Length(11)),
        ("00000-00000", CodeError::Typo),
        ("10K7M-🎲", CodeError::Character('🎲')),
    ];
    for (typed, why) in refusals {
        assert_eq!(typed.parse::<TableCode>(), Err(why), "{typed}");
    }
}

#[test]
fn a_phone_that_rolled_on_goes_back_unassisted_and_can_take_that_back() {
    for mode in MODES {
        let (ahead, mut session) = (after_rounds(4, mode), after_rounds(4, mode));
        for round in [2, 3] {
            session.end_in_round(round).unwrap();
            session = reloaded(&session);
            assert_eq!(notation(&session), [notation(&after_rounds(round, mode)), vec!["end"]].concat());
            assert!(session.referee().is_over() && !session.header().is_assisted());
        }
        session.take_back_table_end().unwrap();
        assert_eq!(session.compact(), ahead.compact());
    }
}

#[test]
fn a_phone_that_is_behind_plays_up_to_the_round_and_no_further() {
    for mode in MODES {
        let mut session = after_rounds(1, mode);
        session.end_in_round(3).unwrap();
        for _ in 2..=3 {
            session = reloaded(&session);
            session.roll().unwrap();
            finish_round(&mut session);
        }
        assert!(session.roll().is_err());
        assert_eq!((session.referee().round(), session.referee().is_over()), (3, mode == Mode::Rules));
        session.take_back_table_end().unwrap();
        assert_eq!(session.compact(), after_rounds(3, mode).compact());
    }
}

#[test]
fn undo_in_the_last_round_keeps_it_the_last() {
    let mut session = after_rounds(3, Mode::Rules);
    session.end_in_round(2).unwrap();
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
        assert!(session.end_in_round(round).is_err());
        assert_eq!(session.compact(), before);
    }
}
