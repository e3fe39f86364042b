//! Who may ask for what, and the commands that change who sits where.

use pipsheet::play::bots::Level;
use pipsheet::play::{Actor, Command, Session};
use pipsheet::saves::history::{Finished, without_copies};
use pipsheet::saves::{Outcome, game_key};
use serde_json::{Value, json};

use crate::backups::{backup_of, holding, restore, stored};
use crate::support::{Driven, golden, kingdom, notation, open, read_text, save, seat, split, with};

const STARTED: &str = "1 start 1, 2 start 2, roll 1 2";

fn against_a_bot(moves: &str) -> Session {
    open(&with(save("kingdom-dice", "rules", 2, &split(moves)), "bots", json!(["person", "casual"])))
}

fn tap(moves: &str) -> Command {
    Command::Tap(split(moves).into_iter().map(str::to_owned).collect())
}

fn rename_seat(game: &mut Session, number: u8, name: &str) {
    game.apply(Actor::Person, Command::RenameSeat(seat(number), name.to_owned()), Some("later")).unwrap();
}

#[track_caller]
fn assert_refused(game: &mut Session, actor: Actor, command: Command, cause: &str) {
    let before = game.compact();
    let why = game.apply(actor, command, Some("later")).unwrap_err().to_string();
    assert!(why.contains(cause), "{why:?} does not say {cause:?}");
    assert_eq!(game.compact(), before);
}

#[test]
fn people_and_bots_each_play_only_their_own_seats() {
    let game = &mut against_a_bot(STARTED);
    assert_refused(game, Actor::Person, tap("2 done"), "P2");
    for command in [tap("1 done"), tap("end"), Command::Roll, Command::Undo(seat(2)), Command::SeatBot(seat(2), None)] {
        assert_refused(game, Actor::Bot, command, "cannot be done");
    }
    game.apply(Actor::Person, tap("1 done"), None).unwrap();
    game.apply(Actor::Bot, tap("2 done"), None).unwrap();
    assert_eq!(notation(game)[3..], ["1 done", "2 done"]);
}

#[test]
fn another_tab_can_only_hand_over_its_state_and_nobody_else_can() {
    let (game, newer) = (&mut kingdom(2, ""), || Command::Follow(Box::new(kingdom(2, STARTED))));
    assert_refused(game, Actor::Elsewhere, tap("1 start 1"), "cannot be done");
    assert_refused(game, Actor::Person, newer(), "cannot be done");
    game.apply(Actor::Elsewhere, newer(), Some("later")).unwrap();
    assert_eq!(game.compact(), kingdom(2, STARTED).compact());
}

#[test]
fn a_tap_of_several_moves_is_played_whole_or_not_at_all() {
    assert_refused(&mut kingdom(2, STARTED), Actor::Person, tap("1 hire A, 1 farm 6"), "Neither die shows 6");
}

#[test]
fn a_renamed_seat_has_its_new_name_in_the_save_and_in_what_has_already_happened() {
    let mut game = kingdom(2, &format!("{STARTED}, 2 defend"));
    rename_seat(&mut game, 2, "  Zoë ");
    let game = read_text(&game.compact()).unwrap();
    assert_eq!(game.names(), ["P1", "Zoë"]);
    assert_eq!(
        game.referee().loose_ends()[0].clone().with_names(&game.players()).text(),
        "Zoë has yet to place 2 defenses."
    );
}

#[test]
fn a_name_can_be_cleared_but_not_be_too_long_or_for_no_seat() {
    let game = &mut kingdom(2, STARTED);
    assert_refused(game, Actor::Person, Command::RenameSeat(seat(1), "é".repeat(41)), "40");
    assert_refused(game, Actor::Person, Command::RenameSeat(seat(3), "Cy".into()), "no seat 3");
    rename_seat(game, 1, "");
    assert_eq!(game.names(), ["Player 1", "P2"]);
}

#[test]
fn a_finished_game_with_a_renamed_seat_is_still_the_same_game() {
    let original = || golden("kingdom-three-seats").with_notes(|notes| notes.seed = Some("s".into()));
    let mut renamed = original();
    rename_seat(&mut renamed, 1, "Zoë");
    let finished = [&renamed, &original()].map(|game| Finished::of("id", game).unwrap());
    assert_eq!(without_copies(finished.to_vec()).len(), 1);

    let mut library = holding(&game_key("g"), &original().compact());
    assert!(matches!(restore(&mut library, backup_of(&game_key("g"), &renamed.compact()))[..], [Outcome::Renamed(_)]));
    restore(&mut library, backup_of(&game_key("g"), &original().compact()));
    assert_eq!((stored(&library, "g").names()[0].as_str(), library.keys().len()), ("Zoë", 1));
}

#[test]
fn a_seat_is_handed_to_a_bot_and_back() {
    let mut game = kingdom(2, STARTED);
    game.apply(Actor::Person, Command::SeatBot(seat(2), Some(Level::Expert)), None).unwrap();
    let game = &mut read_text(&game.compact()).unwrap();
    assert_eq!((game.bots(), game.header().is_assisted()), (vec![None, Some(Level::Expert)], false));
    game.apply(Actor::Bot, tap("2 hire A"), None).unwrap();

    game.apply(Actor::Person, Command::SeatBot(seat(2), None), None).unwrap();
    game.apply(Actor::Person, tap("2 done"), None).unwrap();
    assert!(game.header().is_assisted(), "the person goes on from a bot's moves");
}

#[test]
fn a_game_that_is_left_to_bots_alone_is_assisted() {
    let mut game = kingdom(1, "1 start 1");
    game.command(Command::SeatBot(seat(1), Some(Level::Expert))).unwrap();
    assert!(game.header().is_assisted());
}

#[test]
fn no_bot_sits_down_in_pencil_in_a_game_without_bots_or_after_the_end() {
    let blank = |game, mode| open(&save(game, mode, 2, &[]));
    let cases = [
        (blank("kingdom-dice", "pencil"), "Bots cannot"),
        (blank("monster-lands", "rules"), "Bots cannot"),
        (golden("kingdom-solo"), "over"),
    ];
    for (mut game, cause) in cases {
        assert_refused(&mut game, Actor::Person, Command::SeatBot(seat(1), Some(Level::Casual)), cause);
    }
}

#[test]
fn a_title_is_stored_only_once_a_player_has_given_one() {
    let stored_title = |game: &Session| serde_json::from_str::<Value>(&game.compact()).unwrap()["title"].clone();
    let mut game = open(&with(save("kingdom-dice", "rules", 1, &[]), "daily", json!("2026-12-25")));
    assert_eq!((game.header().title(), stored_title(&game)), ("Daily game 2026-12-25".to_owned(), Value::Null));
    game.command(Command::RenameGame("Friday".into())).unwrap();
    assert_eq!(stored_title(&game), "Friday");
    game.command(Command::RenameGame("Daily game 2026-12-25".into())).unwrap();
    assert_eq!(stored_title(&game), Value::Null);
}

#[test]
fn a_bot_with_no_name_is_called_by_its_level_and_its_save_has_a_placeholder() {
    let file = with(save("kingdom-dice", "rules", 3, &[]), "players", json!(["Expert", "Casual 2", "Casual 3"]));
    let mut game = open(&with(file, "bots", json!(["person", "casual", "casual"])));
    assert_eq!(game.players(), ["Expert", "", ""]);
    assert!(game.compact().contains(r#"["Expert","Casual 2","Casual 3"]"#));
    game.command(Command::SeatBot(seat(2), None)).unwrap();
    game.command(Command::SeatBot(seat(3), Some(Level::Keen))).unwrap();
    assert_eq!(game.names(), ["Expert", "Player 2", "Keen"]);
    assert_eq!(read_text(&game.compact()).unwrap().header().seats(), game.header().seats());
}

#[test]
fn only_a_live_table_adds_or_removes_seats() {
    for command in [Command::AddSeat("Cy".into(), None), Command::RemoveSeat(seat(2))] {
        assert_refused(&mut kingdom(2, ""), Actor::Person, command, "cannot be done");
    }
}

#[test]
fn a_finished_game_keeps_its_date_until_its_moves_change() {
    let mut game = golden("kingdom-solo").with_notes(|notes| notes.updated = Some("then".to_owned()));
    rename_seat(&mut game, 1, "Ada");
    game.apply(Actor::Person, Command::UseRealDice(true), Some("later")).unwrap();
    assert_eq!(game.header().notes.updated.as_deref(), Some("then"));
    game.apply(Actor::Person, Command::Undo(seat(1)), Some("later")).unwrap();
    assert_eq!(game.header().notes.updated.as_deref(), Some("later"));
}
