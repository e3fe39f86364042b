use crate::support::{Driven, read_text};
use pipsheet::play::bots::Level;
use pipsheet::play::{Actor, Command};
use pipsheet::rules::Role;
use serde_json::json;

use crate::support::{kingdom, notation, open, save, seat, split, with};

const STARTED: &str = "1 start 1, 2 start 2, roll 1 2";

#[track_caller]
fn assert_undo(before: &str, viewing: u8, after: &str) {
    let mut game = kingdom(2, before);
    game.undo(seat(viewing));
    assert_eq!(notation(&game), split(after));
}

#[test]
fn undo_takes_back_one_seats_tap_and_leaves_the_others() {
    assert_undo(
        &format!("{STARTED}, 1 hire A, 1 farm 2, 2 hire B, 2 done"),
        1,
        &format!("{STARTED}, 1 hire A, 2 hire B, 2 done"),
    );
}

#[test]
fn done_is_a_tap_even_as_the_only_option() {
    let acted = format!("{STARTED}, 1 research walls, 1 farm 2");
    assert_undo(&format!("{acted}, 1 done"), 1, &acted);
}

#[test]
fn a_seat_with_no_tap_of_its_own_takes_back_the_tables_latest_and_not_the_roll() {
    assert_undo(&format!("{STARTED}, 1 hire A, 1 done"), 2, &format!("{STARTED}, 1 hire A"));
}

#[test]
fn paying_for_defenses_and_placing_the_first_are_one_tap() {
    let first = format!("{STARTED}, 1 defend, 1 take defense west");
    assert_undo(&format!("{first}, 1 take defense east"), 1, &first);
    assert_undo(&first, 1, STARTED);
}

#[test]
fn the_end_can_be_taken_back() {
    assert_undo(&format!("{STARTED}, 1 hire A, end"), 1, &format!("{STARTED}, 1 hire A"));
}

#[test]
fn a_forced_move_is_played_for_the_seat_and_belongs_to_the_tap_before_it() {
    let raids: String = [("4 4", 1), ("4 4", 2), ("2 4", 3), ("2 4", 4), ("1 3", 5)]
        .map(|(roll, die)| format!("roll {roll}, 1 raid {die}, 1 done,"))
        .concat();
    let attacks = ["4 4", "2 4", "1 3"].map(|roll| format!("roll {roll}, 1 done,").repeat(2)).concat();
    let mut game = kingdom(1, &format!("1 start 1, {attacks} {raids}"));
    let before = game.log().len();
    game.tap("roll 1 3").unwrap();
    assert_eq!(notation(&game)[before..], ["roll 1 3", "1 raid 6"]);

    let mut reloaded = read_text(&game.compact()).unwrap();
    assert_eq!(reloaded.undo(seat(1)), Some(Role::Chance(2)));
    assert_eq!(reloaded.log().len(), before);
}

#[test]
fn redo_restores_taps_until_a_new_move_is_played() {
    let mut game = kingdom(2, &format!("{STARTED}, 1 hire A, 1 extend"));
    let played = game.compact();
    (0..3).for_each(|_| assert!(game.undo(seat(1)).is_some()));
    while game.redo().is_some() {}
    assert_eq!(game.compact(), played);

    game.undo(seat(1));
    game.play("1 done").unwrap();
    assert!(!game.can_redo());
}

#[test]
fn undoing_app_dice_marks_the_game_assisted_even_after_a_reload_and_they_come_up_the_same() {
    let mut game = open(&with(save("kingdom-dice", "rules", 1, &["1 start 1"]), "seed", json!("s")));
    game.roll().unwrap();
    let mut reloaded = read_text(&game.compact()).unwrap();
    assert!(!reloaded.header().is_assisted());
    reloaded.undo(seat(1));
    reloaded.roll().unwrap();
    assert!(reloaded.header().is_assisted());
    assert_eq!(notation(&reloaded), notation(&game));
}

#[test]
fn correcting_real_dice_is_not_assistance() {
    let mut game = kingdom(2, STARTED);
    assert_eq!(game.undo(seat(1)), Some(Role::Chance(2)));
    assert!(!game.header().is_assisted());
}

#[test]
fn a_new_game_has_nothing_to_undo() {
    assert_eq!(kingdom(1, "").undo(seat(1)), None);
}

#[test]
fn redo_outlasts_a_change_of_players_here_or_in_another_tab_but_not_a_move_there() {
    let mut game = kingdom(2, &format!("{STARTED}, 1 hire A"));
    game.undo(seat(1));
    let changes = [
        (Command::RenameSeat(seat(1), "Ada".into()), true),
        (Command::SeatBot(seat(2), Some(Level::Casual)), true),
        (Command::Play("1 done".into()), false),
    ];
    for (command, is_kept) in changes {
        let (mut here, mut there) = (game.clone(), read_text(&game.compact()).unwrap());
        here.command(command.clone()).unwrap();
        there.command(command).unwrap();
        game.apply(Actor::Elsewhere, Command::Follow(Box::new(there)), None).unwrap();
        assert_eq!([here.can_redo(), game.can_redo()], [is_kept; 2]);
    }
}
