//! Bots beside people: when they move, what they know, and what undo takes back.

use crate::support::{Driven, read_text};
use pipsheet::games::drophammers::rules::quest::built_in;
use pipsheet::games::drophammers::rules::{Journey, QUEST};
use pipsheet::games::kingdom::rules::Kingdom;
use pipsheet::play::bots::Playable;
use pipsheet::play::{BotMove, Command, Session};
use pipsheet::rules::Seat;
use pipsheet::saves::history::{Finished, records};
use serde_json::{Value, json};

use super::{bot_moves, step, with_bots};
use crate::support::{notation, open, save, split, with};

fn kingdom(moves: &str) -> Value {
    save("kingdom-dice", "rules", 2, &split(moves))
}

fn journey(moves: &str) -> Value {
    with(
        save("drophammers", "rules", 2, &split(moves)),
        "setup",
        json!({ QUEST: built_in("old-road").unwrap().to_json() }),
    )
}

fn check_seed_is_unseen<G: Playable>(save: Value) {
    let mut session = with_bots(with(save, "seed", json!("one")), &["expert", "casual"]);
    let mut decisions = 0;
    while step::<G>(&mut session) && decisions < 120 {
        let twin = open(&with(serde_json::from_str(&session.compact()).unwrap(), "seed", json!("another")));
        assert_eq!(session.next_bot_move::<G>(), twin.next_bot_move::<G>());
        decisions += usize::from(session.next_bot_move::<G>().is_some());
    }
    assert!(decisions > 50);
}

#[test]
fn a_decision_is_the_same_whatever_the_seed() {
    check_seed_is_unseen::<Kingdom>(kingdom(""));
    check_seed_is_unseen::<Journey>(journey(""));
}

#[test]
fn where_seats_are_independent_bots_wait_for_the_people() {
    let waiting = with_bots(kingdom("1 start 1, 2 start 2, roll 1 2"), &["casual", "person"]);
    assert_eq!(waiting.next_bot_move::<Kingdom>(), None);
    let mut session = with_bots(kingdom("1 start 1, 2 start 2, roll 1 2, 2 done"), &["casual", "person"]);
    while bot_moves::<Kingdom>(&mut session) {}
    assert_eq!(notation(&session).last(), Some(&"1 done"));
}

#[test]
fn undo_takes_back_a_persons_tap_and_leaves_an_independent_bots_moves() {
    let moves = "1 start 1, 2 start 2, roll 1 2, 1 farm 2, 1 done, 2 farm 1, 2 done";
    let mut session = with_bots(kingdom(moves), &["person", "expert"]);
    session.undo(Seat::from_number(2).unwrap());
    assert_eq!(notation(&session)[3..], ["1 farm 2", "2 farm 1", "2 done"]);
    session.undo(Seat::FIRST);
    session.undo(Seat::FIRST);
    assert_eq!(notation(&session), ["1 start 1", "2 start 2"]);
}

#[test]
fn where_seats_take_turns_undo_returns_to_before_the_persons_last_move() {
    let before = "1 lead, march, roll 1 2, roll 5";
    let mut session = with_bots(journey(before), &["person", "expert"]);
    session.tap("1 done").unwrap();
    while bot_moves::<Journey>(&mut session) {}
    assert!(session.log().len() > 6);
    session.undo(Seat::FIRST);
    assert_eq!(notation(&session), split(before));
}

#[test]
fn giving_a_bot_the_lead_die_is_a_persons_tap() {
    let mut session = with_bots(journey(""), &["expert", "expert"]);
    assert_eq!(session.next_bot_move::<Journey>(), None);
    session.tap("2 lead").unwrap();
    session.undo(Seat::FIRST);
    assert!(session.log().is_empty());
}

/// A table of bots, just as one of them has called for a roll.
fn at_a_bots_roll() -> Session {
    let mut session = with_bots(with(journey(""), "seed", json!("storm")), &["expert", "expert"]);
    while session.next_bot_move::<Journey>() != Some(BotMove::Roll) {
        assert!(step::<Journey>(&mut session));
    }
    session
}

#[test]
fn a_bot_rolls_the_apps_dice_for_its_own_move_and_that_is_no_tap() {
    let mut session = at_a_bots_roll();
    bot_moves::<Journey>(&mut session);
    let reloaded = read_text(&session.compact()).unwrap();
    assert!(reloaded.log().last().is_some_and(|roll| roll.is_chance() && !roll.is_tap()));
}

#[test]
fn a_person_taps_in_a_bots_real_dice() {
    let mut session = at_a_bots_roll();
    session.command(Command::UseRealDice(true)).unwrap();
    assert_eq!(session.next_bot_move::<Journey>(), None);
}

#[test]
fn a_bots_field_that_means_something_else_leaves_every_seat_to_people() {
    for bots in [json!(7), json!(["oracle"]), json!({ "1": "expert" }), json!([])] {
        assert_eq!(open(&with(kingdom(""), "bots", bots)).bots(), [None, None]);
    }
    for (game, mode) in [("monster-lands", "rules"), ("kingdom-dice", "pencil")] {
        assert_eq!(with_bots(save(game, mode, 2, &[]), &["expert", "expert"]).bots(), [None, None]);
    }
}

#[test]
fn a_seat_with_null_for_its_bot_is_a_persons() {
    let session = open(&with(kingdom(""), "bots", json!([null, "Expert"])));
    assert_eq!(session.bots().iter().map(Option::is_some).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_bot_can_be_beaten_but_has_no_record() {
    let session = with_bots(
        kingdom("1 start 1, 2 start 2, roll 1 2, 1 research prestige, end, 1 done, 2 done"),
        &["person", "casual"],
    );
    let records = records(&[Finished::of("id", &session).unwrap()], session.header().game);
    assert_eq!(records.iter().map(|record| (record.name.as_str(), record.wins)).collect::<Vec<_>>(), [("P1", 1)]);
}
