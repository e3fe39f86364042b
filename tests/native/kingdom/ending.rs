use crate::support::Driven;
use pipsheet::games::kingdom::rules::{Border, Warning};
use pipsheet::play::Session;
use pipsheet::rules::Ranking;
use pipsheet::words::winners;

use super::{RICH, from, sheet};
use crate::support::kingdom;

fn refusal(mut game: Session, mv: &str) -> String {
    game.play(mv).unwrap_err().to_string()
}

#[test]
fn the_roll_waits_for_every_seat() {
    assert_eq!(refusal(kingdom(2, "1 start 1"), "roll 1 2"), "The roll has to wait for P2.");
    assert_eq!(
        refusal(kingdom(2, "2 start 1, 1 start 1, roll 1 2, 2 done"), "roll 1 2"),
        "The roll has to wait for P1."
    );
    assert_eq!(refusal(kingdom(2, ""), "3 start 1"), "There is no seat 3 in this game.");
}

#[test]
fn nothing_is_listed_between_rounds() {
    let game = kingdom(1, "1 start 1, roll 1 2, 1 done");
    assert!(game.referee().legal().is_empty() && !game.referee().is_over());
}

#[test]
fn five_attacks_on_one_border_end_the_game_once_every_seat_is_done() {
    let mut moves = "1 start 1, 2 start 1".to_owned();
    for (round, other) in ["north", "east", "south", "north", "east"].iter().enumerate() {
        let raid = if round >= 2 { format!("1 raid {round},") } else { String::new() };
        moves += &format!(", roll 3 4, 1 attack west, {raid} 1 done, 2 attack {other}, 2 done");
    }
    assert!(!kingdom(2, moves.trim_end_matches(", 2 done")).referee().is_over());
    assert!(kingdom(2, &moves).referee().is_over());
    assert_eq!(refusal(kingdom(2, &moves), "roll 1 2"), "The game is over.");
    assert_eq!(refusal(kingdom(2, &moves), "end"), "The game is over.");
}

#[test]
fn ruling_six_mines_end_the_game_crossed_off_or_not() {
    let five = "mine.1 1, mine.2 1, mine.3 1, mine.4 1, mine.5 1, lost.6 1";
    assert!(!sheet(five).ends_the_game());
    assert!(sheet(&format!("{five}, mine.6 1")).ends_the_game());
}

#[test]
fn a_fourth_attack_and_a_fifth_mine_warn_that_the_end_is_near() {
    let solo = from("attacks.east 4, defenses.east 4, mine.1 1, mine.2 1, mine.3 1, mine.4 1, mine.5 1");
    assert_eq!(solo.0.warnings(), [Warning::EndNear(Border::East), Warning::OneMineLeft]);
}

#[test]
fn end_makes_the_round_the_last_and_is_legal_once() {
    let moves = "1 start 1, roll 1 2, end";
    assert!(!kingdom(1, moves).referee().is_over());
    assert_eq!(refusal(kingdom(1, moves), "end"), "The end has already been called.");
    assert!(kingdom(1, &format!("{moves}, 1 hire A, 1 done")).referee().is_over());
}

#[test]
fn end_between_rounds_ends_the_game_at_once() {
    assert!(kingdom(1, "1 start 1, roll 1 2, 1 done, end").referee().is_over());
}

#[test]
fn end_before_the_first_roll_waits_for_every_seat_to_start() {
    assert!(!kingdom(2, "end, 1 start 1").referee().is_over());
    assert!(kingdom(2, "end, 1 start 1, 2 start 1").referee().is_over());
}

#[test]
fn ruling_a_full_track_scores_spent_or_not_built_or_not_crossed_off_or_not() {
    let marks = sheet("food.1 5, food-spent.1 5, lost.1 1, gems.4 5, food.2 4, gems.6 6");
    assert_eq!((marks.points(), marks.score()), ([3, 5, 0, 0], 8));
    assert_eq!(sheet(RICH).points()[1], 27);
}

#[test]
fn ruling_equal_scores_share_the_win_here_and_in_monster_lands() {
    let names = ["Ada", "Bo", "Cy"].map(str::to_owned);
    assert_eq!(winners(&names, &[9, 4, 9], Ranking::High).text(), "Ada and Cy share the win with 9");
    assert_eq!(winners(&names, &[9, 14, 9], Ranking::High).text(), "Bo wins with 14");
}
