use std::collections::BTreeSet;

use pipsheet::games::any_sheet::{GAME, RULEBOOK};
use pipsheet::games::kingdom;
use pipsheet::play::{Actor, CodeError, Command, Header, Mode, Session, SharedDice, TableCode};
use serde_json::{Value, json};

use super::{played, sheet, state};
use crate::support::{Driven, notation, seat, with};

fn rolled_by_each() -> Value {
    with(with(sheet(), "rolling", json!("each")), "dice", json!(vec![json!({ "sides": 20 }); 3]))
}

#[test]
fn every_side_of_every_die_comes_up_and_no_other() {
    let (mut session, mut seen) = (played(sheet(), 2, ""), [BTreeSet::new(), BTreeSet::new()]);
    for _ in 0..300 {
        session.roll().unwrap();
        seen.iter_mut().zip(&state(&session).cup(seat(2)).sides).for_each(|(seen, side)| _ = seen.insert(*side));
    }
    assert_eq!(seen, [(1..=20).collect(), (1..=3).collect()]);
}

#[test]
fn held_dice_stay_and_a_new_turn_lets_them_go() {
    let mut session = played(rolled_by_each(), 2, "1 throw; roll 5 6 7; 1 hold 1 3; 1 rethrow; roll 19");
    assert_eq!((&state(&session).cup(seat(1)).sides, state(&session).cup(seat(1)).throws), (&vec![5, 19, 7], 2));
    assert!(state(&session).cup(seat(2)).sides.is_empty());
    session.play("1 hold 1 2 3").unwrap();
    assert!(session.play("1 rethrow").is_err());
    session.apply(Actor::Person, Command::Tap(vec!["1 throw".to_owned()]), None).unwrap();
    assert_eq!(notation(&session).last().unwrap().split(' ').count(), 4);
    assert_eq!((state(&session).cup(seat(1)).held.len(), session.referee().round()), (0, 2));
}

#[test]
fn a_code_names_its_game_and_its_dice() {
    let start = |sheet| played(sheet, 1, "").header().start.clone();
    let code = TableCode::new(&GAME, &start(sheet()), 12_345);
    assert_eq!(TableCode::read(&GAME, &code.to_string()), Ok(code));
    assert_eq!(TableCode::read(&kingdom::GAME, &code.to_string()), Err(CodeError::OtherGame));
    assert_eq!(TableCode::read(&GAME, crate::table_codes::CODE), Err(CodeError::OtherGame));

    let friends = with(with(sheet(), "title", json!("My photo")), "dice", json!([{ "sides": 20 }, { "sides": 3 }]));
    assert!(code.suits(&GAME, &start(friends.clone()).setup) && !code.suits(&GAME, &start(rolled_by_each()).setup));
    let rolls = |sheet, code| {
        let mut header = Header::on_shared_dice(&GAME, &SharedDice::Table(code), Mode::Rules, "Ada".to_owned());
        header.start.setup = start(sheet).setup;
        let mut session = Session::new(&RULEBOOK, header).unwrap();
        (0..8).for_each(|_| session.roll().unwrap());
        notation(&session).join(", ")
    };
    assert_eq!(rolls(sheet(), code), rolls(friends, code));
    assert_ne!(rolls(sheet(), code), rolls(sheet(), code.rematch()));
}
