//! The group's memory: rivals, merged names, paper games, and what goes out to other programs.

mod exports;
mod merging;
mod paper_games;
mod seating;
mod standings;

use pipsheet::games::GAMES;
use pipsheet::saves::history::Finished;
use pipsheet::saves::people::{Rivalry, people};

use crate::support::{faulty, golden, read_bytes};

fn game_of(names: [&str; 3], scores: [i32; 3]) -> Finished {
    Finished {
        names: names.map(str::to_owned).into(),
        scores: scores.into(),
        updated: Some("2026-12-25T19:30:00.000Z".to_owned()),
        title: "Friday".to_owned(),
        ..Finished::of("g1", &golden("kingdom-three-seats")).unwrap()
    }
}

fn rivalry(opponent: &str, ahead: u32, level: u32, behind: u32) -> Rivalry {
    Rivalry { opponent: opponent.to_owned(), is_bot: false, ahead, level, behind }
}

#[test]
fn head_to_head_counts_who_finished_ahead_whoever_won() {
    let games = [game_of(["Ada", "Bo", "Cy"], [5, 3, 9]), game_of(["bo", "Ada", "Di"], [4, 4, 1])];
    let ada = people(&games, GAMES).into_iter().find(|person| person.name == "Ada").unwrap();
    assert_eq!(ada.rivalries, [rivalry("Bo", 1, 1, 0), rivalry("Cy", 0, 0, 1), rivalry("Di", 1, 0, 0)]);
}

#[test]
fn a_stored_game_between_namesakes_counts_once_for_each() {
    let played = Finished::of("g", &read_bytes(&faulty("one-name-twice.pipsheet")).unwrap()).unwrap();
    let lines: Vec<_> =
        people(&[played], GAMES).into_iter().map(|one| (one.games(), one.name, one.rivalries)).collect();
    let (first, second) = (vec![rivalry("kim 2", 1, 0, 0)], vec![rivalry("Kim", 0, 0, 1)]);
    assert_eq!(lines, [(1, "Kim".to_owned(), first), (1, "kim 2".to_owned(), second)]);
}

#[test]
fn a_bot_never_shares_a_line_with_a_person() {
    let with_bot = Finished { is_bot: vec![false, true, false], ..game_of(["Ada", "Bo", "Cy"], [5, 9, 5]) };
    let all = people(&[with_bot, game_of(["Ada", "Bo", "Cy"], [5, 3, 5])], GAMES);
    let called = |name: &str| all.iter().find(|person| person.name == name).unwrap();
    let bot = Rivalry { is_bot: true, ..rivalry("Bo", 0, 0, 1) };
    assert_eq!(called("Ada").rivalries, [rivalry("Cy", 0, 2, 0), bot, rivalry("Bo", 1, 0, 0)]);
    assert_eq!(called("Bo").games(), 1);
}
