//! Every save in `tests/games` replays to the answer beside it. Released ones are never regenerated.

use std::collections::BTreeSet;
use std::fs;

use pipsheet::SavedGame;
use pipsheet::games::GAMES;
use serde_json::{Value, json};

use crate::support::fixture;

#[test]
fn each_saved_game_gives_its_expected_answer_before_and_after_being_written_again() {
    let names = fs::read_dir(fixture("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    // Either file of a pair names a game, so one that is misnamed or alone fails below.
    let games: BTreeSet<_> = names.map(|name| name.split('.').next().unwrap().to_owned()).collect();
    let mut without_fixture: BTreeSet<_> = GAMES.iter().map(|game| game.profile.id).collect();
    for name in games {
        let read = |ending| fs::read(fixture(&format!("{name}.{ending}.json"))).unwrap();
        let expected: Value = serde_json::from_slice(&read("expected")).unwrap();
        let original = SavedGame::read(&read("pipsheet")).unwrap_or_else(|error| panic!("{name}: {error}"));
        let rewritten = SavedGame::read(original.to_json().as_bytes()).unwrap();
        without_fixture.remove(original.game_id());
        for game in [original, rewritten] {
            let found = json!({ "game": game.game_id(), "over": game.is_over(), "scores": game.scores(), "legal": game.legal() });
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(in_order(field, &found[field]), in_order(field, value), "{name}: {field}");
            }
        }
    }
    assert_eq!(without_fixture, BTreeSet::new());
}

fn in_order(field: &str, value: &Value) -> Value {
    let mut value = value.clone();
    if field == "legal" {
        value.as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    value
}
