//! `pipsheet print`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::{Ran, run};
use crate::support::{fixture, save, with};

/// A code point of a plane that Unicode has not opened.
const IN_NO_FONT: &str = "\u{50123}";

/// Runs it with an output of this name, and gives the file if one was written.
fn print(line: &str, name: &str, input: &str) -> (Ran, Option<Vec<u8>>) {
    let output = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_file(&output).ok();
    let fixed = ["print", "--output", output.to_str().unwrap()];
    let ran = run(&fixed.into_iter().chain(line.split(' ')).collect::<Vec<_>>(), input);
    (ran, std::fs::read(output).ok())
}

#[test]
fn a_games_id_gives_a_blank_kit_and_the_same_bytes_each_time() {
    let line = "drophammers --players 3 --quest foothills --paper Letter --language en-GB --json";
    let [(ran, pdf), (_, again)] = ["kit.pdf", "again.PDF"].map(|name| print(line, name, ""));
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((report["pages"].as_array().unwrap().len(), &report["warning"]), (5, &Value::Null));
    assert!(pdf.as_ref().unwrap().starts_with(b"%PDF-") && pdf == again);
}

#[test]
fn a_save_gives_any_page_as_svg() {
    let file = std::fs::read_to_string(fixture("kingdom-three-seats.pipsheet.json")).unwrap();
    let second = serde_json::from_str::<Value>(&file).unwrap()["players"][1].as_str().unwrap().to_owned();
    let (ran, svg) = print("- --page 2", "page.svg", &file);
    assert!(ran.out.starts_with("Wrote 1 page of 3 to "), "{}", ran.error);
    assert!(String::from_utf8(svg.unwrap()).unwrap().contains(&format!("<title>Sheet: {second}</title>")));
}

#[test]
fn the_pages_are_in_the_language_asked_for_and_the_report_is_in_english() {
    let (ran, svg) = print("monster-lands --language de-AT", "german.svg", "");
    assert!(ran.out.starts_with("Wrote 1 page of "), "{}", ran.error);
    assert!(String::from_utf8(svg.unwrap()).unwrap().contains(">Ruhm<"));
}

#[test]
fn names_in_every_script_are_printed_without_a_word() {
    let (ran, pdf) = print("-", "names.pdf", include_str!("../../faults/names.pipsheet.json"));
    assert_eq!((ran.status, &*ran.error, pdf.is_some()), (0, "", true));
}

#[test]
fn text_that_no_font_has_fails_a_pdf_and_is_kept_in_an_svg() {
    let save = with(save("kingdom-dice", "rules", 1, &[]), "players", json!([format!("Ada {IN_NO_FONT}")])).to_string();
    let (ran, pdf) = print("-", "lacking.pdf", &save);
    assert_eq!((ran.status, pdf), (1, None));
    assert!(ran.error.contains(&format!("no font on this device has \"{IN_NO_FONT}\"")), "{}", ran.error);

    let (ran, svg) = print("- --json", "lacking.svg", &save);
    let warning = serde_json::from_str::<Value>(&ran.out).unwrap()["warning"].take();
    assert!(ran.status == 0 && warning.as_str().unwrap().contains(IN_NO_FONT), "{warning}");
    assert!(String::from_utf8(svg.unwrap()).unwrap().contains(&format!(">Ada {IN_NO_FONT}<")));
}

#[test]
fn a_mistake_is_named_and_nothing_is_written() {
    let played = save("kingdom-dice", "rules", 1, &[]).to_string();
    for (line, name, input, cause) in [
        ("kingdom-dice", "refused.png", "", "must end in .pdf or .svg"),
        ("kingdom", "refused.pdf", "", "The games are kingdom-dice, drophammers, monster-lands and any-sheet."),
        ("kingdom-dice --players 0", "refused.pdf", "", "1 to 8"),
        ("monster-lands --players 18446744073709551615", "refused.pdf", "", "2 to 5"),
        ("kingdom-dice --quest foothills", "refused.pdf", "", "has no quests"),
        ("drophammers --quest nowhere", "refused.pdf", "", "The built-in quests are"),
        ("drophammers --two-to-a-page", "refused.pdf", "", "--two-to-a-page does not apply"),
        ("drophammers --table 11000-0000Q", "refused.pdf", "", "--table does not apply"),
        ("kingdom-dice --table 11000-0000R", "refused.pdf", "", "typo"),
        ("kingdom-dice --language tlh", "refused.pdf", "", "the language \"tlh\""),
        ("kingdom-dice --page 0", "refused.svg", "", "no page 0. This kit has 1 page."),
        ("kingdom-dice --players 2 --page 3", "refused.svg", "", "no page 3. This kit has 2 pages."),
        ("kingdom-dice", "no/such/folder.pdf", "", "Cannot write"),
        ("- --players 2", "refused.pdf", &played, "do not apply"),
        ("-", "refused.pdf", "{", "cut short"),
    ] {
        let (ran, file) = print(line, name, input);
        assert!(ran.status == 1 && ran.error.contains(cause) && file.is_none(), "{line}: {}", ran.error);
    }
}
