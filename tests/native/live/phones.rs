//! What a phone shows while its requests are on their way.

use pipsheet::live::{Fault, Phone, Request};
use pipsheet::play::Command;
use serde_json::{Value, json};

use super::{Host, ROLL, UNDO, clans, game, tap, with_real_dice};
use crate::support::{Driven, notation, read_text, seat, with};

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

#[test]
fn each_command_is_written_as_it_was_read_in_a_body_and_in_storage() {
    let fields = json!({
        "play": "1 done", "tap": ["1 done"], "roll": true, "undo": true, "hint": true, "rematch": true, "start": true,
        "correct": { "roll": 3, "die": 0, "face": 5 }, "rename": { "seat": 2, "name": "Bo" }, "dice": { "real": true },
        "vacate": { "seat": 2, "occupant": "casual" }, "add": { "name": "Cy", "occupant": "person" },
        "remove": 2, "host": 2, "hints": { "allowed": true },
    });
    for (name, value) in fields.as_object().unwrap() {
        let (body, stored) =
            (json!({ "id": "a", "after": 1, name: value }), json!({ "id": "a", "after": 1, "ask": { name: value } }));
        let request = Request::read(body.to_string().as_bytes()).unwrap();
        assert_eq!(
            (serde_json::from_str::<Value>(&request.to_body(None)).unwrap(), json!(request)),
            (body, stored.clone())
        );
        assert_eq!(serde_json::from_value::<Request>(stored).unwrap(), request);
    }
}

fn reopened(phone: &Phone) -> Phone {
    let kept = serde_json::from_str(&serde_json::to_string(&phone.kept()).unwrap()).unwrap();
    Phone::restored(read_text(&phone.confirmed().session().compact()).unwrap(), Some(kept))
}

#[test]
fn redo_outlasts_a_friends_move_a_rename_and_leaving_the_page_but_not_a_move_of_ones_own() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    let mut phone = host.phone(2);
    queue(&mut phone, &["2 set farm.1 1", "2 set farm.2 1", "undo", "undo"]);
    flush(&mut phone, &mut host);
    host.play_all("1 set mine.1 1");
    host.ask(1, Command::RenameSeat(seat(1), "Ada".into())).unwrap();
    flush(&mut phone, &mut host);

    let mut phone = reopened(&phone);
    assert!(phone.ask(Command::Redo, "redo".into()).unwrap().session().can_redo());
    flush(&mut phone, &mut host);
    assert_eq!(host.moves(), "1 set mine.1 1, 2 set farm.1 1");
    assert!(!phone.ask(tap("2 set farm.3 1"), "new".into()).unwrap().session().can_redo());
}

#[test]
fn neither_undo_nor_redo_wipes_out_a_friends_hit() {
    let mut host = Host::new(&game("drophammers", "pencil", 2, "set enemy.1 20"));
    let mut phone = host.phone(2);
    queue(&mut phone, &["set enemy.1 17", "undo"]);
    flush(&mut phone, &mut host);
    host.play_all("set enemy.1 16");
    flush(&mut phone, &mut host);
    let refusal = reopened(&phone).ask(Command::Redo, "redo".into()).err().unwrap();
    assert_eq!(refusal.why.text(), "Someone else has just written there.");

    host.ask(2, tap("set enemy.1 13")).unwrap();
    assert_eq!(host.ask(1, UNDO), Err(Fault::Refused));
    host.play_all("set enemy.2 9");
    assert_eq!(host.ask(2, UNDO), Ok(()));
    assert_eq!(host.moves(), "set enemy.1 20, set enemy.1 16, set enemy.2 9");
}

#[test]
fn redo_buys_no_other_weapon_than_the_one_taken_back() {
    let mut host = Host::new(&clans("draw W2, tile W2 price 5"));
    let mut phone = host.phone(2);
    queue(&mut phone, &["2 buy", "undo"]);
    flush(&mut phone, &mut host);
    host.play_all("1 buy, draw W7, tile W7 price 7");
    flush(&mut phone, &mut host);
    assert_eq!(phone.ask(Command::Redo, "redo".into()).err().unwrap().why.text(), "What is on offer has just changed.");
}

#[test]
fn an_undo_that_the_table_refuses_leaves_nothing_to_redo() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    host.play_all("2 set farm.1 1");
    let mut phone = host.phone(2);
    queue(&mut phone, &["undo"]);
    host.ask(1, ROLL).unwrap();
    assert_eq!((flush(&mut phone, &mut host).len(), phone.shown().session().can_redo()), (1, false));
}

#[test]
fn a_draft_stays_on_its_phone() {
    let mut host = Host::new(&with(clans(""), "draft", json!("posted")));
    let mut phone = host.phone(2);
    phone.ask(Command::KeepDraft(Some("typed".into())), "draft".into()).map(drop).unwrap();
    assert!(phone.queue().is_empty());
    host.play_all("1 set gold 3");
    flush(&mut phone, &mut host);
    assert_eq!(reopened(&phone).shown().session().header().notes.draft.as_deref(), Some("typed"));
    assert!(!(json!(host.journal).to_string() + &phone.confirmed().session().compact()).contains("draft"));
}
