//! Table codes, and the dice that they give.

use crate::support::Driven;
use pipsheet::games::kingdom::{GAME, RULEBOOK};
use pipsheet::play::{CodeError, Command, Header, Mode, Session, SharedDice, TableCode};
use serde_json::{Value, json};

use crate::support::{notation, open, save, with};

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CODE: &str = "10K7M-1Q0VK";

fn vectors(kind: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(include_str!("../table-codes.json")).unwrap()[kind].as_array().unwrap().clone()
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

fn read(typed: &str) -> Result<TableCode, CodeError> {
    TableCode::read(&GAME, typed)
}

fn code_of(seed: u64, house_rules: &[&str]) -> TableCode {
    let mut start = Header::new(&GAME, Mode::Rules, vec![String::new()]).start;
    start.house_rules = house_rules.iter().map(|rule| ((*rule).to_owned(), true)).collect();
    TableCode::new(&GAME, &start, seed)
}

pub fn table(code: &str) -> SharedDice {
    SharedDice::Table(read(code).unwrap())
}

pub fn game_on(dice: &SharedDice, mode: Mode) -> Session {
    Session::new(&RULEBOOK, Header::on_shared_dice(&GAME, dice, mode, "Ada".to_owned())).unwrap()
}

fn first_rolls(dice: &SharedDice) -> Vec<String> {
    let mut session = game_on(dice, Mode::Pencil);
    (0..6).for_each(|_| session.roll().unwrap());
    notation(&session).into_iter().map(str::to_owned).collect()
}

#[test]
fn codes_and_their_dice_are_pinned() {
    for vector in vectors("tables") {
        let (text, house_rules) = (vector["code"].as_str().unwrap(), texts(&vector["houseRules"]));
        let code = code_of(vector["seed"].as_u64().unwrap(), &house_rules);
        assert_eq!(code.to_string(), text);
        assert_eq!(read(text), Ok(code));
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
    let code = read(CODE).unwrap();
    for typed in ["lok7m iqouK", " 1-0-K-7-M\u{2013}1Q0VK\n", "IOK7M\u{a0}LQOVK"] {
        assert_eq!(read(typed), Ok(code), "{typed}");
    }
}

#[test]
fn every_wrong_character_and_every_swap_is_caught() {
    for seed in 0..500_u64 {
        let code = code_of(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15), &[]);
        let right: Vec<_> = code.to_string().replace('-', "").chars().collect();
        let expect_caught = |typed: Vec<char>| {
            let expected = if typed == right { Ok(code) } else { Err(CodeError::Typo) };
            assert_eq!(read(&String::from_iter(&typed)), expected, "{typed:?}");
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
        ("20K7M-1Q0VR", CodeError::OtherKind { is_live: true }),
        ("40K7M-1Q0VAB6", CodeError::NewerVersion(4)),
        ("14K7M-1Q0V2", CodeError::NewerRevision(2)),
        ("", CodeError::Length(0)),
        ("10K7M", CodeError::Length(5)),
        ("10K7M-1Q0VK0", CodeError::Length(11)),
        ("00000-00000", CodeError::Typo),
        ("10K7M-🎲", CodeError::Character('🎲')),
    ];
    for (typed, why) in refusals {
        assert_eq!(read(typed), Err(why), "{typed}");
    }
}

#[test]
fn a_game_that_asks_for_no_shared_dice_keeps_their_fields_and_ignores_them() {
    let file = with(with(save("monster-lands", "rules", 2, &[]), "table", json!(CODE)), "daily", json!("2027-01-01"));
    let mut session = open(&file);
    assert!(session.header().shared_dice().is_none() && session.allows_real_dice());
    assert!(session.command(Command::EndInRound(1)).is_err() && session.compact().contains(CODE));
}
