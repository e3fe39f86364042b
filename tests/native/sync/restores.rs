//! A server that has gone back to a backup.

use super::{Device, settle, two_devices};

#[test]
fn it_gets_moves_undos_names_new_games_and_deletions_again() {
    let (mut server, mut phone, mut laptop) = two_devices();
    phone.start("deleted");
    phone.sync(&mut server);
    let mut restored = server.clone();
    phone.undo("g");
    phone.rename("g", "Friday");
    phone.start("new");
    phone.play("new", "6");
    phone.delete("deleted");
    settle(&mut server, [&mut phone, &mut laptop]);
    settle(&mut restored, [&mut laptop, &mut phone]);
    assert_eq!(restored.texts(), server.texts());
}

#[test]
fn a_device_notices_it_although_another_has_written_more_since() {
    let (mut server, mut phone, mut laptop) = two_devices();
    let mut restored = server.clone();
    phone.play("g", "3");
    phone.sync(&mut server);
    for id in ["a", "b", "c"] {
        laptop.start(id);
        laptop.sync(&mut restored);
    }
    settle(&mut restored, [&mut phone, &mut laptop]);
    assert_eq!(laptop.games(), ["", "", "", "123"]);
}

#[test]
fn a_device_that_knew_less_takes_no_move_from_one_that_knew_more() {
    let (mut server, mut phone, mut laptop) = two_devices();
    let mut restored = server.clone();
    phone.play("g", "3");
    settle(&mut server, [&mut phone, &mut laptop]);
    phone.play("g", "4");
    phone.sync(&mut server);
    phone.rename("g", "Friday");
    settle(&mut restored, [&mut laptop, &mut phone, &mut Device::new(3)]);
    assert_eq!((laptop.games(), laptop.game("g").header().title()), (vec!["1234".to_owned()], "Friday".to_owned()));
}

#[test]
fn a_game_that_was_played_on_from_the_backup_is_kept_beside_the_lost_one() {
    let (mut server, mut phone, mut laptop) = two_devices();
    let mut restored = server.clone();
    phone.play("g", "3");
    phone.sync(&mut server);
    laptop.play("g", "6");
    settle(&mut restored, [&mut laptop, &mut phone]);
    assert_eq!(phone.games(), ["123", "126"]);
}
