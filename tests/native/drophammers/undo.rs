use crate::support::{Driven, read_text};
use pipsheet::games::drophammers::rules::{Journey, Phase};
use pipsheet::play::Session;
use serde_json::json;

use super::{quest, seat};
use crate::support::{notation, open, save, split, with};

fn game(seats: usize, monsters: &str, moves: &str) -> Session {
    let save = with(save("drophammers", "rules", seats, &split(moves)), "setup", json!({ "quest": quest(monsters) }));
    open(&with(save, "seed", json!("s")))
}

#[test]
fn one_tap_of_the_apps_dice_rolls_every_dwarf_and_is_one_undo_even_after_a_reload() {
    let mut game = game(4, "Post", "2 lead, march");
    game.roll().unwrap();
    assert_eq!(game.referee().state::<Journey>().unwrap().phase(), Phase::Placing(seat(2)));

    let mut reloaded = read_text(&game.compact()).unwrap();
    reloaded.undo(seat(1));
    assert_eq!(notation(&reloaded), ["2 lead", "march"]);
    reloaded.redo();
    assert_eq!(notation(&reloaded), notation(&game));
}

#[test]
fn real_dice_are_taken_back_one_dwarf_at_a_time() {
    let mut game = game(2, "Post", "1 lead, march, roll 1 2, roll 3");
    game.undo(seat(1));
    assert_eq!(notation(&game), ["1 lead", "march", "roll 1 2"]);
}

#[test]
fn undo_takes_back_the_tables_last_tap_whoever_is_looking() {
    let before = "1 lead, march, roll 1 2, roll 3, 1 hit 1 with 2, 1 done";
    let mut game = game(2, "Post", &format!("{before}, 2 hit 1 with 3"));
    game.undo(seat(1));
    assert_eq!(notation(&game), split(before));
}
