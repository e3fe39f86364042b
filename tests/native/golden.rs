//! Every save in `tests/games` replays to the answer beside it. Released ones are never regenerated.

use std::fs;

use pipsheet::SavedGame;
use serde_json::{Value, json};

use crate::support::fixture;

#[test]
fn each_saved_game_gives_its_expected_answer_before_and_after_being_written_again() {
    let names = fs::read_dir(fixture("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let games: Vec<_> = names.filter_map(|name| name.strip_suffix(".pipsheet.json").map(str::to_owned)).collect();
    assert!(games.len() >= 6);
    for name in games {
        let read = |ending| fs::read(fixture(&format!("{name}.{ending}.json"))).unwrap();
        let expected: Value = serde_json::from_slice(&read("expected")).unwrap();
        let original = SavedGame::read(&read("pipsheet")).unwrap_or_else(|error| panic!("{name}: {error}"));
        let rewritten = SavedGame::read(original.to_json().as_bytes()).unwrap();
        for game in [original, rewritten] {
            let found = json!({ "game": game.game_id(), "over": game.is_over(), "scores": game.scores(), "legal": game.legal() });
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(in_order(field, &found[field]), in_order(field, value), "{name}: {field}");
            }
        }
    }
}

fn in_order(field: &str, value: &Value) -> Value {
    let mut value = value.clone();
    if field == "legal" {
        value.as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    value
}
