//! Correcting a real die where it lies.

use pipsheet::play::{Command, RolledDie, Session};
use pipsheet::rules::{Face, Keyword};
use serde_json::json;

use crate::support::{Driven, notation, open, save, seat, with};

fn fight(moves: &[&str]) -> Session {
    let fight = json!({ "type": "fight", "monsters": [{ "monster": "Orc", "count": 2 }] });
    let quest = json!({ "title": "Pit", "monsters": [{ "name": "Orc", "hp": 30, "damage": "d6" }], "marks": [fight] });
    let moves = [&["1 lead", "march", "roll 5 2", "roll 3", "roll 4"], moves].concat();
    open(&with(
        with(save("drophammers", "rules", 3, &moves), "setup", json!({ "quest": quest })),
        "real_dice",
        json!(true),
    ))
}

fn correct(session: &mut Session, number: u8, wrong: u8, right: u8) -> Result<(), String> {
    let (die, face) = (session.real_dice_of(seat(number), wrong).next().unwrap(), Face::ALL[usize::from(right) - 1]);
    session.command(Command::CorrectDie(die, face)).map(drop).map_err(|why| why.message().text())
}

#[test]
fn an_unused_die_is_corrected_and_the_friends_turns_stand() {
    let mut session = fight(&["1 hit 1 with 5 2", "1 done", "2 hit 2 with 3", "2 done"]);
    correct(&mut session, 3, 4, 6).unwrap();
    assert_eq!(
        notation(&session)[2..],
        ["roll 5 2", "roll 3", "roll 6", "1 hit 1 with 5 2", "1 done", "2 hit 2 with 3", "2 done"]
    );
    assert!(!session.header().is_assisted());
}

#[test]
fn a_die_that_has_been_placed_is_not_corrected() {
    let mut session = fight(&["1 hit 1 with 5"]);
    let before = session.compact();
    assert_eq!(
        correct(&mut session, 1, 5, 6).unwrap_err(),
        "What was played since depends on that die. Undo it first."
    );
    assert_eq!(session.compact(), before);
}

#[test]
fn the_apps_own_dice_and_places_that_hold_no_die_are_refused() {
    let mut session = open(&with(save("kingdom-dice", "rules", 1, &["1 start 3"]), "seed", json!("test")));
    session.roll().unwrap();
    let before = session.compact();
    for (roll, index) in [(1, 0), (0, 0), (1, 2), (99, 0)] {
        assert!(session.command(Command::CorrectDie(RolledDie { roll, index }, Face::ALL[0])).is_err());
    }
    assert_eq!(session.compact(), before);
}
