//! `pipsheet sheet`, and printing what is played on its file.

use pipsheet::saves::with_scans;
use serde_json::Value;

use super::files::scans;
use super::{picture, save_on, scan_fixture, sheet};
use crate::cli::{json_of, run, words};

fn scratch(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn spaces_are_given_as_shares_of_each_page() {
    let found = json_of(&format!("sheet {}", scan_fixture("flat.png")));
    let spaces = found["pages"][0]["spaces"].as_array().unwrap();
    let is_on_page = |space: &Value| {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| space[name].as_f64().unwrap());
        x > 0.0 && y > 0.0 && x + width < 1.0 && y + height < 1.0
    };
    assert_eq!((spaces.len(), spaces.iter().all(is_on_page)), (31, true));
    let pages = |options| {
        json_of(&format!("sheet {}{options}", scan_fixture("three-pages.pdf")))["pages"].as_array().unwrap().len()
    };
    assert_eq!([pages(""), pages(" --pages 1,3")], [3, 2]);
}

#[test]
fn the_output_is_a_sheet_with_its_picture() {
    let output = scratch("photo.sheet.json");
    assert_eq!(run(&["sheet", &scan_fixture("photo.jpg"), "--output", &output], "").status, 0);
    let file: Value = serde_json::from_slice(&std::fs::read(output).unwrap()).unwrap();
    assert_eq!((&file["title"], file["pages"][0]["spaces"].as_array().unwrap().len()), (&"photo".into(), 31));
    assert!(file["pictures"][file["pages"][0]["picture"].as_str().unwrap()].is_string());
}

#[test]
fn a_refusal_names_its_cause() {
    for (line, cause) in [
        (scan_fixture("locked.pdf"), "locked"),
        (scan_fixture("endless.pdf --seconds 1"), "too long"),
        (scan_fixture("flat.png --pages 2"), "no such page"),
        ("Cargo.toml".to_owned(), "not a PDF"),
    ] {
        let ran = words(&format!("sheet {line}"));
        assert!(ran.status == 1 && ran.error.contains(cause), "{line}: {}", ran.error);
    }
}

#[test]
fn a_printed_page_has_its_picture_and_its_text_as_text() {
    let save = with_scans(&save_on(sheet(), 2, "1 mark 1.1 \"<b>&\"").to_string(), &scans());
    let [pdf, output] = ["sheet.pdf", "sheet.svg"].map(scratch);
    let printed: Value = serde_json::from_str(&run(&["print", "-", "--output", &pdf, "--json"], &save).out).unwrap();
    assert_eq!(printed["pages"], serde_json::json!(["P1, page 1", "P2, page 1", "Shared, page 2"]));
    assert_eq!(run(&["print", "-", "--output", &output], &save).status, 0);
    let svg = std::fs::read_to_string(output).unwrap();
    assert!(svg.contains(&picture().address()) && svg.contains("&lt;b&gt;&amp;"));
}
