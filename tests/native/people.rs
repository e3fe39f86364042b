//! The group's memory: rivals, merged names, paper games, and what goes out to other programs.

use pipsheet::games::GAMES;
use pipsheet::saves::Store;
use pipsheet::saves::exports::{bg_stats_play, history_csv};
use pipsheet::saves::history::Finished;
use pipsheet::saves::paper_games::paper_game_key;
use pipsheet::saves::people::{Rivalry, SameNames, people};
use serde_json::{Value, json};

use crate::library::Memory;
use crate::support::golden;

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
    Rivalry { opponent: opponent.to_owned(), ahead, level, behind }
}

#[test]
fn head_to_head_counts_who_finished_ahead_whoever_won() {
    let games = [game_of(["Ada", "Bo", "Cy"], [5, 3, 9]), game_of(["bo", "Ada", "Di"], [4, 4, 1])];
    let ada = people(&games, GAMES).into_iter().find(|person| person.name == "Ada").unwrap();
    assert_eq!(ada.rivalries, [rivalry("Bo", 1, 1, 0), rivalry("Cy", 0, 0, 1), rivalry("Di", 1, 0, 0)]);
}

#[test]
fn merged_names_follow_their_person_and_can_be_separated() {
    let (mut same, game) = (SameNames::default(), game_of(["Bob", "Bobby", "Cy"], [1, 2, 3]));
    same.merge("bob", "Bobby");
    same.merge("Bobby", "Robert");
    same.merge("Robert", "Bob");
    assert_eq!(same.applied_to(&game).names, ["Robert", "Robert", "Cy"]);
    same.separate("BOB");
    assert_eq!(same.applied_to(&game).names, ["Bob", "Robert", "Cy"]);
}

#[test]
fn the_csv_keeps_formulas_commas_and_quotes_as_text() {
    let table = history_csv(&[game_of(["=1+1", "Bo, \"B\"", "Émile"], [7, -2, 7])]).unwrap();
    let expected = "\u{feff}Time (UTC),Game,Title,Player,Score,Won,Bot,Assisted,On paper,Game id\r\n\
        2026-12-25 19:30:00,Kingdom Dice,Friday,'=1+1,7,1,0,0,0,g1\r\n\
        2026-12-25 19:30:00,Kingdom Dice,Friday,\"Bo, \"\"B\"\"\",-2,0,0,0,0,g1\r\n\
        2026-12-25 19:30:00,Kingdom Dice,Friday,Émile,7,1,0,0,0,g1\r\n";
    assert_eq!(String::from_utf8(table).unwrap(), expected);
}

#[test]
fn a_play_for_bg_stats_has_all_four_flags() {
    let play: Value = serde_json::from_str(&bg_stats_play(&game_of(["Ada", "Bo", "Cy"], [5, 3, 9])).unwrap()).unwrap();
    assert_eq!(play["playDate"], "2026-12-25 19:30:00");
    assert_eq!(
        play["game"],
        json!({ "name": "Kingdom Dice", "sourceGameId": "kingdom-dice", "highestWins": true, "noPoints": false })
    );
    assert_eq!(
        play["players"][2],
        json!({ "name": "Cy", "sourcePlayerId": "CY", "score": 9, "winner": true, "startPlayer": false })
    );
}

#[test]
fn a_paper_game_is_read_only_if_it_is_whole() {
    let read = |game: &str, scores: Value| {
        let played =
            json!({ "game": game, "played": "2026-01-02T12:00:00.000Z", "players": ["A", "B"], "scores": scores });
        let mut store = Memory::holding(10_000);
        store.set(&paper_game_key("p"), &played.to_string()).unwrap();
        store.library().paper_games(GAMES).pop().unwrap().map(|played| played.scores)
    };
    assert_eq!(read("kingdom-dice", json!([41, 38])), Some(vec![41, 38]));
    for (game, scores) in [("chess", json!([1, 0])), ("kingdom-dice", json!([1])), ("kingdom-dice", json!("x"))] {
        assert_eq!(read(game, scores), None);
    }
}
