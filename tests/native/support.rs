use pipsheet::play::Session;
use serde_json::{Value, json};

pub fn save(game: &str, mode: &str, seats: usize, moves: &[&str]) -> Value {
    let players: Vec<_> = (1..=seats).map(|seat| format!("P{seat}")).collect();
    json!({ "format": "pipsheet", "version": 1, "game": game, "mode": mode, "players": players, "moves": moves })
}

pub fn with(mut save: Value, field: &str, value: Value) -> Value {
    save[field] = value;
    save
}

pub fn open(save: &Value) -> Session {
    Session::read_text(&save.to_string()).unwrap()
}

/// Moves separated by commas.
pub fn split(moves: &str) -> Vec<&str> {
    moves.split(',').map(str::trim).filter(|mv| !mv.is_empty()).collect()
}

pub fn kingdom(seats: usize, moves: &str) -> Session {
    open(&save("kingdom-dice", "rules", seats, &split(moves)))
}

pub fn notation(session: &Session) -> Vec<&str> {
    session.log().iter().map(|entry| entry.notation.as_str()).collect()
}

pub fn fixture(name: &str) -> String {
    format!("{}/tests/games/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// A file that a release got wrong.
pub fn faulty(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/faults/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn golden(name: &str) -> Session {
    Session::read(&std::fs::read(fixture(&format!("{name}.pipsheet.json"))).unwrap()).unwrap()
}
