use crate::support::{Driven, read_bytes, read_text, rescue};
use pipsheet::play::{MOST_MOVES, MoveError};
use pipsheet::saves::SAVE_FILE;
use serde_json::{Value, json};

use crate::support::{notation, open, save, with};

const MOVES: [&str; 3] = ["1 start 3", "roll 3 5", "1 hire A"];

fn sample() -> Value {
    with(save("kingdom-dice", "rules", 1, &MOVES), "players", json!(["Zoë 🎲"]))
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let message = read_bytes(file.as_ref()).expect_err("the file was accepted").to_string();
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
}

#[test]
fn a_file_loads_the_same_however_an_editor_encodes_it() {
    let text = serde_json::to_string_pretty(&sample()).unwrap().replace('\n', "\r\n") + "\r\n";
    let marked = format!("\u{FEFF}{text}");
    let mut files = vec![text.clone().into_bytes(), marked.clone().into_bytes()];
    files.extend([u16::to_le_bytes, u16::to_be_bytes].map(|order| marked.encode_utf16().flat_map(order).collect()));
    for file in files {
        assert_eq!(read_bytes(&file).unwrap().compact(), open(&sample()).compact());
    }
}

#[test]
fn utf_16_with_no_mark_and_a_second_mark_are_refused() {
    let text = sample().to_string();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_refused(text.encode_utf16().flat_map(order).collect::<Vec<_>>(), "save it again as UTF-8");
    }
    assert_refused(format!("\u{FEFF}\u{FEFF}{text}"), "line 1, column 1");
}

#[test]
fn a_file_that_would_be_garbled_is_refused_with_its_line() {
    assert_refused(b"{\n\"players\": [\"Zo\xEB\"]\n}", "not UTF-8 text (line 2)");
}

#[test]
fn a_replacement_character_that_a_player_typed_is_no_damage() {
    let file = with(sample(), "players", json!(["Odd \u{FFFD}"])).to_string();
    assert_eq!(read_bytes(file.as_bytes()).unwrap().names(), ["Odd \u{FFFD}"]);
}

#[test]
fn moves_forgive_letter_case_and_spaces_and_are_written_back_plainly() {
    let game = open(&with(sample(), "moves", json!(["  1   START 3 ", "Roll\t3\u{A0}5", "1 Hire a"])));
    assert_eq!(notation(&game), MOVES);
    let pencil = open(&save("kingdom-dice", "pencil", 1, &["1 SET Adventure.b.2  x", "1 set HOME.c 1"]));
    assert_eq!(notation(&pencil), ["1 set adventure.B.2 X", "1 set home.C 1"]);
}

#[test]
fn the_header_forgives_letter_case_spaces_and_a_decimal_point() {
    for (field, value) in [
        ("format", json!("Pipsheet ")),
        ("game", json!(" Kingdom-Dice")),
        ("mode", json!("RULES")),
        ("version", json!(1.0)),
    ] {
        assert_eq!(open(&with(sample(), field, value)).compact(), open(&sample()).compact());
    }
}

#[test]
fn unknown_top_level_fields_are_written_back_exactly() {
    let extra = r#""x-tool":{"big":123456789012345678901234567890,"list":[1.10,null]},"title":7,"#;
    let text = sample().to_string().replacen('{', &format!("{{{extra}"), 1);
    let written = read_text(&text).unwrap().compact();
    assert!(extra.split_inclusive("},").all(|field| written.contains(field)), "{written}");
}

#[test]
fn whatever_is_unknown_or_misshapen_is_refused_by_name() {
    let cases = [
        ("format", json!("chess"), "not a Pipsheet save"),
        ("version", json!(2), "version 2"),
        ("version", json!("1"), "\"version\" should be a whole number"),
        ("revision", json!(2), "revision 2"),
        ("game", json!("yacht"), "\"yacht\""),
        ("mode", json!("ink"), "\"ink\""),
        ("options", json!({ "wild-sevens": false }), "\"wild-sevens\""),
        ("options", json!({ "free-x-gates": "yes" }), "\"options\" should be"),
        ("setup", json!({ "map": 1 }), "\"map\""),
        ("players", json!([]), "1 to 8 players, not 0"),
        ("players", json!(vec![""; 9]), "1 to 8 players, not 9"),
        ("players", json!(["é".repeat(41)]), "longer than 40"),
        ("players", Value::Null, "\"players\" is missing"),
        ("moves", json!([1]), "\"moves\" should be"),
        ("moves", json!(["1 start 3", "1 done"]), "Move 2, \"1 done\", is refused. Your round is done."),
        ("moves", json!(["1 start 7"]), "Expected 1, 2, 3, 4, 5 or 6, but found \"7\""),
        ("moves", json!(["1 start 3 now"]), "Expected nothing more"),
        ("moves", json!([""]), "stops short"),
        ("moves", json!(vec!["end"; MOST_MOVES + 1]), "more than 50,000 moves"),
    ];
    for (field, value, cause) in cases {
        assert_refused(with(sample(), field, value).to_string(), cause);
    }
}

#[test]
fn a_file_that_is_no_save_is_refused_with_its_cause() {
    assert_refused("", "empty");
    assert_refused("[1, 2]", "not a Pipsheet save");
    assert_refused("name,score\n", "not a Pipsheet save");
    assert_refused("{\"a\": 1,}", "not valid JSON");
    assert_refused(b"{\n\"players\": [\"Zo\xEB\"]}", "(line 2)");
    assert_refused(sample().to_string().replacen('{', "{\"moves\":[],", 1), "\"moves\" appears twice");
}

#[test]
fn a_file_cut_anywhere_is_refused_as_cut_short() {
    let file = sample().to_string().into_bytes();
    (1..file.len()).for_each(|length| assert_refused(&file[..length], "cut short"));
}

#[test]
fn a_message_quotes_little_of_a_huge_move_and_no_control_characters() {
    let file = with(sample(), "moves", json!([format!("\u{1B}[2J{}", "z".repeat(100_000))])).to_string();
    let message = read_text(&file).err().unwrap().to_string();
    assert!(message.len() < 300 && !message.contains('\u{1B}'), "{message}");
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth: usize| {
        sample().to_string().replacen('{', &format!("{{\"x\":{}{},", "[".repeat(depth - 1), "]".repeat(depth - 1)), 1)
    };
    assert!(read_text(&nested(128)).is_ok());
    assert_refused(nested(129), "128 levels");
    assert_refused("[".repeat(1_000_000), "128 levels");
    assert!(read_text(&with(sample(), "x", json!("[\"".repeat(200))).to_string()).is_ok());

    let text = sample().to_string();
    let at_limit = text.clone() + &" ".repeat(SAVE_FILE.most_bytes() - text.len());
    let longest: Vec<_> = format!("\u{FEFF}{at_limit}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read_bytes(&longest).is_ok());
    assert_refused(at_limit + " ", "2 MiB");

    let names = with(save("kingdom-dice", "rules", 2, &[]), "players", json!(["🎲".repeat(40), ""]));
    assert_eq!(open(&names).names()[1], "Player 2");
}

#[test]
fn play_refuses_a_move_that_would_pass_a_limit() {
    let mut long = open(&save("kingdom-dice", "pencil", 1, &vec!["roll 1 1"; MOST_MOVES]));
    assert_eq!(long.play("end"), Err(MoveError::TooManyMoves));

    let padding = "x".repeat(SAVE_FILE.most_bytes() - 2000);
    let mut large = open(&with(save("kingdom-dice", "pencil", 1, &[]), "padding", json!(padding)));
    while large.play("roll 1 1").is_ok() {}
    assert_eq!(large.play("roll 1 1"), Err(MoveError::TooLarge));
    assert_eq!(read_text(&large.export()).unwrap().log(), large.log());
}

#[test]
fn a_damaged_save_is_rescued_up_to_its_last_good_move() {
    let illegal = with(sample(), "moves", json!(["1 start 3", "roll 3 5", "1 mine 6", "1 done"])).to_string();
    assert_eq!(notation(&rescue(&illegal).unwrap()), MOVES[..2]);
    let stored = open(&sample()).compact();
    assert_eq!(notation(&rescue(&stored[..stored.len() - 6]).unwrap()), MOVES[..2]);
    assert!(rescue(&with(sample(), "version", json!(2)).to_string()).is_none());
}
