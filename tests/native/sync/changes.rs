//! What becomes of games that two devices have changed.

use pipsheet::play::Command;
use pipsheet::saves::{game_key, pass_key, preference_key};
use pipsheet::sync::Sending;
use serde_json::{Value, json};

use super::{Device, Server, settle, two_devices};
use crate::support::seat;

#[test]
fn changes_to_different_games_both_arrive() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.play("g", "3");
    laptop.start("h");
    laptop.play("h", "6");
    settle(&mut server, [&mut phone, &mut laptop]);
    assert_eq!(phone.games(), ["123", "6"]);
}

#[test]
fn an_undo_arrives_although_its_clock_is_years_behind() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.now = "2001-01-01T00:00:00.000Z".to_owned();
    phone.undo("g");
    phone.rename("g", "Friday");
    settle(&mut server, [&mut laptop, &mut phone]);
    assert_eq!((laptop.games(), laptop.game("g").header().title()), (vec!["1".to_owned()], "Friday".to_owned()));
}

#[test]
fn names_given_on_each_device_and_a_move_on_one_make_one_game() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.rename("g", "Friday");
    phone.command("g", Command::RenameSeat(seat(1), "Ada".into()));
    laptop.command("g", Command::RenameSeat(seat(2), "Bo".into()));
    laptop.play("g", "3");
    settle(&mut server, [&mut phone, &mut laptop]);
    let game = phone.game("g");
    assert_eq!((phone.games(), game.header().title()), (vec!["123".to_owned()], "Friday".to_owned()));
    assert_eq!(game.names(), ["Ada", "Bo"]);
    assert_eq!(game.header().notes.standing.as_ref().unwrap().round, 3);
}

#[test]
fn a_game_played_on_by_both_becomes_two_and_both_are_told() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.play("g", "3");
    laptop.play("g", "45");
    settle(&mut server, [&mut phone, &mut laptop]);
    assert_eq!(phone.games(), ["123", "1245"]);
    let ([on_phone], [on_laptop]) = (&phone.told[..], &laptop.told[..]) else { panic!("each is told once") };
    assert_eq!((on_phone.is_ours_second, on_laptop.is_ours_second), (false, true));
    let second = phone.game(&on_laptop.second_id);
    assert_eq!((second.log().len(), second.header().origin()), (4, phone.game("g").header().origin()));

    let mut tablet = Device::new(3);
    tablet.sync(&mut server);
    assert_eq!((tablet.games().len(), tablet.told.len()), (2, 0), "it is no news to a new device");
}

#[test]
fn the_same_move_on_both_parts_nothing() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.play("g", "3");
    laptop.play("g", "34");
    settle(&mut server, [&mut phone, &mut laptop]);
    assert_eq!(phone.games(), ["1234"]);
}

#[test]
fn a_deleted_game_does_not_come_back() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.delete("g");
    settle(&mut server, [&mut laptop, &mut phone, &mut Device::new(3)]);
    assert_eq!(laptop.texts(), []);
}

#[test]
fn a_game_that_one_deleted_and_the_other_changed_is_kept_in_either_order() {
    for is_deletion_first in [true, false] {
        let (mut server, mut phone, mut laptop) = two_devices();
        phone.delete("g");
        laptop.rename("g", "Keep me");
        settle(&mut server, if is_deletion_first { [&mut phone, &mut laptop] } else { [&mut laptop, &mut phone] });
        assert_eq!(phone.game("g").header().title(), "Keep me");
    }
}

#[test]
fn a_lost_answer_does_not_make_a_device_its_own_rival() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.play("g", "3");
    server.exchange(&phone.ask());
    phone.undo("g");
    phone.play("g", "4");
    settle(&mut server, [&mut phone, &mut laptop]);
    assert_eq!(laptop.games(), ["124"]);
}

#[test]
fn a_game_that_is_deleted_while_it_is_first_sent_goes_from_the_server_too() {
    let (mut server, mut phone) = (Server::default(), Device::new(1));
    phone.start("g");
    let asked = phone.ask();
    phone.delete("g");
    phone.hear(&asked, &server.exchange(&asked));
    phone.sync(&mut server);
    assert_eq!(server.texts(), []);
}

#[test]
fn a_cloned_phone_and_its_original_lose_nothing_to_each_other() {
    let (mut server, mut phone, _) = two_devices();
    let mut clone = Device { store: phone.store.cloned_whole(), ..Device::new(3) };
    phone.play("g", "3");
    clone.start("h");
    settle(&mut server, [&mut phone, &mut clone]);
    assert_eq!(phone.games(), ["", "123"]);
}

#[test]
fn a_move_sends_its_own_game_and_a_look_sends_nothing() {
    let (mut server, mut phone, _) = two_devices();
    phone.start("h");
    phone.sync(&mut server);
    assert_eq!(phone.ask().batch, None);
    phone.play("g", "3");
    let keys = Vec::from_iter(phone.ask().batch.unwrap().changes.into_iter().map(|change| change.key));
    assert_eq!(keys, [game_key("g")]);
}

#[test]
fn a_full_copy_still_gets_deletions_and_later_the_rest() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.start("h");
    let refused = phone.ask();
    phone.at_desk(|desk, _| desk.withdraw(&refused));
    phone.delete("g");
    let asked = phone.at_desk(|desk, random| desk.next_exchange(Sending::Deletions, random)).unwrap();
    phone.hear(&asked, &server.exchange(&asked));
    assert_eq!(server.texts(), []);
    settle(&mut server, [&mut phone, &mut laptop]);
    assert_eq!(laptop.ids(), ["h"]);
}

#[test]
fn a_tables_key_is_sent_once_and_apart_and_a_screens_settings_never() {
    let released: Value = serde_json::from_str(include_str!("../../released/0e56228.storage.json")).unwrap();
    let (mut server, mut phone, key) = (Server::default(), Device::new(1), pass_key("live-20V7Q-8XM0H"));
    phone.library().write(&key, released[&key].as_str().unwrap());
    phone.library().write(&preference_key("theme"), &json!("dark").to_string());
    let asked = phone.ask();
    assert_eq!((&asked.batch, &asked.table_keys[..]), (&None, &["00000000000000000000000000000042".to_owned()][..]));
    phone.hear(&asked, &server.exchange(&asked));
    phone.library().write(&key, &released[&key].as_str().unwrap().replace("2 defend", "2 done"));
    assert_eq!(phone.ask().table_keys, [""; 0]);
}

#[test]
fn a_library_follows_another_player_only_when_its_owner_says_so() {
    let (_, mut phone, _) = two_devices();
    assert!(!phone.at_desk(|desk, random| desk.follow_unless_another("other", random)));
    phone.at_desk(|desk, random| desk.follow("other", random));
    let mut others = Server::default();
    phone.sync(&mut others);
    assert_eq!((others.texts().len(), others.texts()), (1, phone.texts()));
}
