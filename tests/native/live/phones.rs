//! What a phone shows while its requests are on their way.

use pipsheet::live::{Fault, Phone, Request};

use super::{Host, ROLL, UNDO, clans, game, tap, with_real_dice};
use crate::support::notation;

fn shown(phone: &Phone) -> String {
    notation(phone.shown().session()).join(", ")
}

/// Sends the whole queue over a good connection, and gives what the player is told.
fn flush(phone: &mut Phone, host: &mut Host) -> Vec<String> {
    let mut told = Vec::new();
    phone.receive(&host.journal).unwrap();
    while let Some(request) = phone.next_to_send().cloned() {
        let answer = host.request(phone.pass().unwrap().phone, &request);
        told.extend(phone.answered(&request.id, answer).map(String::from));
        phone.receive(&host.journal).unwrap();
    }
    told
}

fn queue(phone: &mut Phone, taps: &[&str]) {
    for (id, notation) in taps.iter().enumerate() {
        let ask = if *notation == "undo" { UNDO } else { tap(notation) };
        phone.ask(ask, format!("tap-{id}")).map(drop).unwrap();
    }
}

#[test]
fn a_move_made_on_real_dice_that_are_still_queued_is_not_stale() {
    let mut host = Host::new(&with_real_dice(game("kingdom-dice", "rules", 1, "1 start 3")));
    let mut phone = host.phone(1);
    queue(&mut phone, &["roll 1 2", "1 farm 1", "1 done", "roll 2 3"]);
    let expected = shown(&phone);
    assert_eq!((flush(&mut phone, &mut host), host.moves()), (Vec::new(), expected));
}

#[test]
fn a_refused_move_comes_off_with_its_reason_and_its_undo_takes_nothing_else() {
    let mut host = Host::new(&clans(""));
    host.play_all("2 set glory 9");
    let mut phone = host.phone(2);
    queue(&mut phone, &["2 set gold 1", "undo"]);
    host.play_all("next");
    phone.receive(&host.journal).unwrap();
    assert_eq!(shown(&phone), "2 set glory 9, next");
    assert_eq!(
        flush(&mut phone, &mut host),
        ["Your last tap was not played. The round changed before it reached the table."]
    );
    assert_eq!(host.moves(), "2 set glory 9, next");
}

#[test]
fn a_pencil_mark_outlasts_a_friends_rolls() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    let mut phone = host.phone(2);
    queue(&mut phone, &["2 set farm.1 1", "2 set farm.2 1"]);
    host.ask(1, ROLL).unwrap();
    host.ask(1, ROLL).unwrap();
    assert!(flush(&mut phone, &mut host).is_empty() && host.moves().ends_with("2 set farm.1 1, 2 set farm.2 1"));
}

#[test]
fn a_second_tap_on_roll_asks_for_no_second_roll() {
    let mut phone = Host::new(&game("kingdom-dice", "pencil", 1, "")).phone(1);
    let answers =
        ["first", "second"].map(|id| phone.ask(ROLL, id.to_owned()).map(drop).map_err(|refusal| refusal.fault));
    assert_eq!(answers, [Ok(()), Err(Fault::Refused)]);
}

#[test]
fn a_command_that_is_not_exactly_one_thing_is_unreadable() {
    let long_id = format!(r#"{{"id":"{}","after":0,"roll":true}}"#, "x".repeat(65));
    for body in [
        "",
        "[]",
        r#"{"after":0,"roll":true}"#,
        r#"{"id":"a","after":-1,"roll":true}"#,
        r#"{"id":"a","after":0}"#,
        r#"{"id":"a","after":0,"roll":false}"#,
        r#"{"id":"a","after":0,"play":3}"#,
        r#"{"id":"a","after":0,"tap":[]}"#,
        r#"{"id":"a","after":0,"roll":true,"undo":true}"#,
        &long_id,
    ] {
        assert_eq!(Request::read(body.as_bytes()).map_err(|refusal| refusal.fault), Err(Fault::Unreadable), "{body}");
    }
    assert_eq!(Request::read(br#"{"id":"a","after":0,"roll":true,"undo":false,"more":1}"#).unwrap().ask, ROLL);
}
