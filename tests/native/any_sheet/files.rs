//! Sheet files, and the pictures in them and in other files.

use pipsheet::SavedGame;
use pipsheet::games::any_sheet::rules::{Design, yacht};
use pipsheet::games::any_sheet::sheet_files::{SHEET_FILE, read_sheet, write_sheet};
use pipsheet::saves::{FileText, ReadError, ScanFault, ScanFile, Scans, with_scans};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{picture, save_on, sheet};
use crate::support::with;

fn file() -> Value {
    with(with(sheet(), "format", json!("pipsheet-sheet")), "version", json!(1))
}

pub fn scans() -> Scans {
    Scans::from([(picture().scan.id, picture().address())])
}

fn import(bytes: &[u8]) -> Result<(Design, Scans), ReadError> {
    let file = FileText::decode(bytes);
    let (text, scans) = SHEET_FILE.unpack(&file)?;
    Ok((read_sheet(&text)?, scans))
}

#[test]
fn a_sheet_goes_through_its_file_with_its_picture_once() {
    let design = read_sheet(&file().to_string()).unwrap();
    let exported = with_scans(&write_sheet(&design), &scans());
    assert_eq!(exported.matches(";base64,").count(), 1);
    assert_eq!(import(exported.as_bytes()), Ok((design, scans())));
    assert_eq!(read_sheet(&write_sheet(&yacht::design().unwrap())).ok(), yacht::design());
}

#[test]
fn the_file_in_the_manual_is_sound() {
    let example =
        include_str!("../../../docs/sheet-files.md").split("```json").nth(1).unwrap().split("```").next().unwrap();
    assert!(read_sheet(example).unwrap().adds_up());
}

#[test]
fn a_save_keeps_its_picture_through_the_library() {
    let exported = with_scans(&save_on(sheet(), 1, "").to_string(), &scans());
    let mut game = SavedGame::read(exported.as_bytes()).unwrap();
    game.play("1 mark 1.2 cross").unwrap();
    assert!(game.to_json().contains(&picture().address()));
}

#[test]
fn a_field_past_its_limit_is_named() {
    for (pointer, value, named) in [
        ("/dice/0/sides", json!(21), "dice[1].sides"),
        ("/dice/1/faces", json!(["A"]), "dice[2].faces"),
        ("/dice", json!(vec![json!({ "sides": 6 }); 13]), "dice"),
        ("/pages", json!([]), "pages"),
        ("/pages/0/picture", json!("https://example.com/a.png"), "pages[1].picture"),
        ("/pages/0/spaces/1", json!("9500 0 600 600"), "pages[1].spaces[2]"),
        ("/pages/0/spaces", json!(vec!["0 0 5 5"; 2001]), "pages[1].spaces"),
    ] {
        let mut file = file();
        *file.pointer_mut(pointer).unwrap() = value;
        let error = read_sheet(&file.to_string()).unwrap_err().to_string();
        assert!(error.contains(&format!("\"{named}\"")), "{error}");
    }
}

#[test]
fn only_the_picture_that_has_the_hash_is_taken() {
    let holding = |address: String| {
        import(with_scans(&file().to_string(), &Scans::from([(picture().scan.id, address)])).as_bytes())
    };
    let altered = ScanFile { bytes: [picture().bytes, vec![0]].concat(), ..picture() };
    let page = ScanFile { bytes: b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>".to_vec(), ..picture() };
    assert_eq!(holding(altered.address()), Err(ReadError::Scan(ScanFault::Damaged)));
    assert_eq!(holding(page.address()), Err(ReadError::Scan(ScanFault::OtherType)));
    assert_eq!(holding(ScanFile { media_type: "text/html", ..picture() }.address()).unwrap().1, scans());
}

#[test]
fn a_mutated_file_is_refused_or_reads_back_the_same() {
    let (random, sound) = (&mut ChaCha8Rng::seed_from_u64(27), with_scans(&file().to_string(), &scans()).into_bytes());
    let mut accepted = 0;
    for _ in 0..600 {
        let mut bytes = sound.clone();
        bytes[random.random_range(0..700)] = b"0159 -+\",{[\xff"[random.random_range(0..12)];
        if let Ok((design, _)) = import(&bytes) {
            assert_eq!(read_sheet(&write_sheet(&design)), Ok(design));
            accepted += 1;
        }
    }
    assert!((1..600).contains(&accepted));
}
