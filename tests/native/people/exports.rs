//! What goes out to other programs.

use pipsheet::saves::exports::{bg_stats_play, history_csv};
use pipsheet::saves::history::Finished;
use serde_json::{Value, json};

use super::game_of;

fn csv_of(played: Finished, separator: u8) -> String {
    let in_auckland = |time: &str| Some(time.replace("25T19", "26T08"));
    String::from_utf8(history_csv(&[played], separator, in_auckland).unwrap()).unwrap()
}

fn play_of(played: &Finished) -> Value {
    serde_json::from_str(&bg_stats_play(played).unwrap()).unwrap()
}

#[test]
fn the_csv_has_the_players_own_time_and_quotes_all_text() {
    let played =
        Finished { is_assisted: vec![false, true, false], ..game_of(["=1+1", "Bo, \"B\"", "Émile"], [7, -2, 7]) };
    let expected = [
        r#""Date","Game","Title","Player","Score","Won","Bot","Assisted","On paper","Game id""#,
        r#""2026-12-26 08:30:00","Kingdom Dice","Friday","'=1+1",7,1,0,0,0,"g1""#,
        r#""2026-12-26 08:30:00","Kingdom Dice","Friday","Bo, ""B""",-2,0,0,1,0,"g1""#,
        r#""2026-12-26 08:30:00","Kingdom Dice","Friday","Émile",7,1,0,0,0,"g1""#,
    ];
    assert_eq!(csv_of(played, b','), format!("\u{feff}{}\r\n", expected.join("\r\n")));
}

#[test]
fn a_name_that_looks_like_a_number_stays_text() {
    for (name, cell) in
        [("007", "'007"), ("3-4", "'3-4"), ("1e5", "'1e5"), ("Nan", "Nan"), ("Kim 2", "Kim 2"), ("a;b", "a;b")]
    {
        assert!(csv_of(game_of([name, "Bo", "Cy"], [1, 2, 3]), b';').contains(&format!(";\"{cell}\";1;")), "{name}");
    }
}

#[test]
fn a_paper_game_has_a_day_and_no_time() {
    let table = csv_of(Finished { origin: None, ..game_of(["Ada", "Bo", "Cy"], [1, 2, 3]) }, b',');
    assert!(table.contains("\r\n\"2026-12-26\",\"Kingdom Dice\""), "{table}");
}

#[test]
fn a_play_for_bg_stats_has_all_four_flags() {
    let play = play_of(&game_of(["Ada", "Bo", "Cy"], [5, 3, 9]));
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
fn a_bot_is_no_person_in_bg_stats() {
    let play = play_of(&Finished { is_bot: vec![false, false, true], ..game_of(["Ada", "Bo", "Cy"], [5, 3, 9]) });
    assert_eq!(play["players"][2]["sourcePlayerId"], "bot:CY");
}
