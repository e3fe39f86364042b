use pipsheet::games::GAMES;
use pipsheet::saves::history::{Finished, Roster};
use pipsheet::saves::people::people;

use super::game_of;
use crate::support::golden;

/// Each person's place, name and share of wins.
fn standings(finished: &[Finished]) -> Vec<String> {
    let share = |share: Option<u32>| share.map_or("alone".to_owned(), |share| format!("{share}%"));
    people(finished, GAMES).iter().map(|one| format!("{} {} {}", one.place, one.name, share(one.win_share()))).collect()
}

#[test]
fn more_wins_come_first_and_then_fewer_tries() {
    let games = [
        game_of(["Bo", "Cy", "Ada"], [1, 2, 3]),
        game_of(["Bo", "Di", "Ada"], [1, 2, 3]),
        game_of(["Bo", "Cy", "Ada"], [3, 2, 1]),
        game_of(["Bo", "Cy", "Di"], [1, 2, 3]),
    ];
    assert_eq!(standings(&games), ["1 Ada 67%", "2 Di 50%", "3 Bo 25%", "4 Cy 0%"]);
}

#[test]
fn equals_share_a_place_and_the_next_is_skipped() {
    assert_eq!(standings(&[game_of(["Ada", "Bo", "Cy"], [9, 4, 9])]), ["1 Ada 100%", "1 Cy 100%", "3 Bo 0%"]);
}

#[test]
fn someone_who_has_only_played_alone_has_no_share_of_wins() {
    let solo = Finished { names: vec!["Di".into()], ..Finished::of("solo", &golden("kingdom-solo")).unwrap() };
    let games = [solo, game_of(["Ada", "Bo", "Cy"], [9, 4, 4])];
    assert_eq!(standings(&games), ["1 Ada 100%", "2 Bo 0%", "2 Cy 0%", "2 Di alone"]);
}

#[test]
fn a_person_keeps_their_number_through_later_games_and_spellings() {
    let first = Finished { is_bot: vec![true, false, false], ..game_of(["Keen", "Ada", "Bo"], [1, 2, 3]) };
    let roster = Roster::of(&[game_of(["Cy", "BO", "Ada"], [1, 2, 3]), first]);
    let numbers = ["Ada", "Bo", "BO", "Cy", "Keen", "Di"].map(|name| roster.number_of(name));
    assert_eq!(numbers, [Some(0), Some(1), Some(1), Some(2), Some(3), None]);
}
