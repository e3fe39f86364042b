//! A player's own sheet, as a game with no rules.

mod command;
mod dice;
mod editing;
mod files;
mod marks;
mod screen;

use pipsheet::games::any_sheet::rules::FreePlay;
use pipsheet::play::Session;
use pipsheet::saves::ScanFile;
use serde_json::{Value, json};

use crate::support::{open, save, split, with};

pub fn scan_fixture(name: &str) -> String {
    format!("{}/tests/fixtures/scans/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn picture() -> ScanFile {
    ScanFile::of_bytes(std::fs::read(scan_fixture("flat.png")).unwrap()).unwrap()
}

/// Its own page has a plain space, one that adds 2 and one that takes 5. Its shared page has one that adds 3.
fn sheet() -> Value {
    let page = |whose, spaces| with(with(picture().scan.to_json(), "whose", json!(whose)), "spaces", spaces);
    let own = page("own", json!(["1000 1000 900 900", "2000 1000 900 900 +2 Bonus", "3000 1000 900 900 -5"]));
    let dice = json!([{ "sides": 20, "colour": "red" }, { "sides": 3, "faces": ["A", "★", 10] }]);
    json!({ "title": "Orchard", "dice": dice, "pages": [own, page("shared", json!(["0 0 500 500 +3"]))] })
}

fn save_on(sheet: Value, seats: usize, moves: &str) -> Value {
    let moves =
        Vec::from_iter(moves.split(';').flat_map(|mv| if mv.contains(',') { vec![mv.trim()] } else { split(mv) }));
    with(with(save("any-sheet", "rules", seats, &moves), "setup", json!({ "sheet": sheet })), "seed", json!("test"))
}

/// Moves are separated by semicolons, since a point has a comma.
fn played(sheet: Value, seats: usize, moves: &str) -> Session {
    open(&save_on(sheet, seats, moves))
}

fn state(session: &Session) -> &FreePlay {
    session.referee().state().unwrap()
}
