//! Things other than an ordinary game that two devices have both changed.

use pipsheet::games::drophammers::quest_files::{draft_key, quest_key};
use pipsheet::games::monster_lands::my_box::MyBox;
use pipsheet::saves::{game_key, preference_key};
use pipsheet::sync::Desk;
use serde_json::{Value, json};

use super::{Device, Server, settle};
use crate::support::{save, with};

/// All that is stored once the phone's text and then the laptop's have reached the server.
fn merged(key: &str, base: Option<&str>, [on_phone, on_laptop]: [&str; 2]) -> Vec<(String, String)> {
    let (mut server, mut phone, mut laptop) = (Server::default(), Device::new(1), Device::new(2));
    base.inspect(|base| phone.library().write(key, base));
    settle(&mut server, [&mut phone, &mut laptop]);
    phone.library().write(key, on_phone);
    laptop.library().write(key, on_laptop);
    settle(&mut server, [&mut phone, &mut laptop]);
    server.texts()
}

fn only(mut stored: Vec<(String, String)>) -> String {
    assert_eq!(stored.len(), 1);
    stored.remove(0).1
}

fn my_box(price: u8, ammo: u8, cards: &[&str]) -> String {
    let cards = Vec::from_iter(cards.iter().map(|name| json!({ "name": name, "type": "land" })));
    json!({ "format": "pipsheet-box", "version": 2, "tiles": { "W2": { "price": price, "ammo": ammo } }, "cards": cards })
        .to_string()
}

#[test]
fn a_box_has_each_number_and_card_of_whoever_changed_it() {
    let sides = [my_box(6, 3, &["Bog", "Fen"]), my_box(5, 4, &["Moor", "Bog", "Tor"])];
    let text = only(merged("pipsheet:box", Some(&my_box(5, 3, &["Moor", "Bog"])), [&sides[0], &sides[1]]));
    assert_eq!(MyBox::read(&text), MyBox::read(&my_box(6, 4, &["Bog", "Fen", "Tor"])));
}

#[test]
fn the_box_of_a_device_that_is_linked_fills_in_the_players() {
    let text = only(merged("pipsheet:box", None, [&my_box(5, 3, &["Bog"]), &my_box(9, 3, &["Tor"])]));
    assert_eq!(MyBox::read(&text), MyBox::read(&my_box(5, 3, &["Bog", "Tor"])));
}

#[test]
fn a_score_pad_has_each_text_of_whoever_changed_it() {
    let sides = [r#"["","","Wolves"]"#, r#"["","","","7"]"#];
    assert_eq!(only(merged("pipsheet:score-pad", None, sides)), r#"["","","Wolves","7"]"#);
    assert_eq!(only(merged("pipsheet:score-pad", Some(r#"["","","Wolves","1"]"#), sides)), r#"["","","","7"]"#);
}

#[test]
fn what_cannot_be_merged_is_kept_twice() {
    for key in [&quest_key("q"), "pipsheet:box", "pipsheet:from-a-later-release"] {
        let both = [(key.to_owned(), "one".to_owned()), (format!("{key}x"), "two".to_owned())];
        assert_eq!(merged(key, Some("base"), ["one", "two"]), both);
    }
    assert_eq!(merged(&game_key("torn"), None, ["{", "{ "]).len(), 2);
}

#[test]
fn a_second_draft_comes_with_a_copy_of_its_quest() {
    let (mut server, mut phone, mut laptop) = (Server::default(), Device::new(1), Device::new(2));
    phone.library().write(&quest_key("q"), "quest");
    settle(&mut server, [&mut phone, &mut laptop]);
    phone.library().write(&draft_key("q"), "one");
    laptop.library().write(&draft_key("q"), "two");
    settle(&mut server, [&mut phone, &mut laptop]);
    let read = [draft_key("q"), draft_key("qx"), quest_key("qx")].map(|key| phone.library().read(&key).unwrap());
    assert_eq!(read, ["one", "two", "quest"]);
}

#[test]
fn merged_names_gain_and_lose_what_each_side_did() {
    let sides = [r#"[["Bobby","Bo"],["Addy","Ada"]]"#, r#"[["Cyrus","Cy"]]"#];
    let text = only(merged(&preference_key("same-names"), Some(r#"[["Bobby","Bo"]]"#), sides));
    assert_eq!(text, r#"[["Addy","Ada"],["Cyrus","Cy"]]"#);
}

#[test]
fn a_device_that_is_linked_takes_the_players_name_unless_there_is_none() {
    let key = preference_key("own-name");
    assert_eq!(only(merged(&key, None, ["\"Ada\"", "\"Laptop\""])), "\"Ada\"");
    assert_eq!(only(merged(&key, None, ["\"\"", "\"Ada\""])), "\"Ada\"");
}

fn at_table(minute: u8, moves: &[&str]) -> String {
    let game = with(save("kingdom-dice", "pencil", 2, moves), "live", json!("20V7Q-8XM0H"));
    let game = with(game, "standing", json!({ "round": 1, "over": false, "scores": [0, 0] }));
    with(game, "updated", json!(format!("2027-01-01T12:0{minute}:00.000Z"))).to_string()
}

#[test]
fn two_devices_at_one_table_keep_its_later_game_and_no_second() {
    let (earlier, later) = (at_table(1, &["roll 1 1", "roll 2 2"]), at_table(2, &["roll 3 3"]));
    for sides in [[&*earlier, &later], [&later, &earlier]] {
        assert_eq!(only(merged(&game_key("live-20V7Q-8XM0H"), Some(&at_table(0, &[])), sides)), later);
    }
}

#[test]
fn moves_that_a_restored_table_may_have_lost_become_an_ordinary_game() {
    let stored =
        merged(&game_key("live-20V7Q-8XM0H"), None, [&at_table(2, &["roll 3 3"]), &at_table(1, &["roll 1 1"])]);
    let second: Value = serde_json::from_str(&stored[0].1).unwrap();
    assert_eq!((stored.len(), &second["moves"], &second["live"]), (2, &json!(["roll 1 1"]), &Value::Null));
    assert!(second["seed"].is_string());
}

#[test]
fn a_step_that_needs_a_games_code_does_nothing_without_it() {
    let clash = json!({ "key": "pipsheet:box", "text": "ours" }).to_string();
    let mut library = Device::new(1).library();
    library.write("pipsheet:box", "theirs");
    let mut desk = Desk::new(&library, vec![("sync:clash:1".to_owned(), clash)], None);
    desk.settle_clashes();
    assert_eq!(desk.into_edits(), None);
}
