use crate::support::read_quest;
use pipsheet::games::drophammers::quest_files::{QUEST_FILE, quest_key, write_quest};
use pipsheet::games::drophammers::quest_files::{add_quest, quest_ids, stored_quest};
use pipsheet::games::drophammers::rules::quest::{BUILT_IN, Quest, built_in};
use pipsheet::saves::ReadError;

use crate::memory::Memory;
use crate::support::faulty;

const SMALL: &str = r#"{
  "format": "pipsheet-quest",
  "version": 1,
  "title": "Cellar",
  "story": "",
  "columns": ["mirror", "boost", "strike", "resurrect"],
  "monsters": [
    { "name": "Rat", "icon": "rat", "hp": [2, 3, 4, 5], "damage": "2d6+1" }
  ],
  "marks": [
    { "type": "quiet", "name": "Stairs" },
    {
      "type": "fight",
      "monsters": [
        { "monster": "Rat", "count": "2 per player" }
      ]
    }
  ]
}
"#;

fn refusal(from: &str, to: &str) -> String {
    read_quest(SMALL.replace(from, to).as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_written_file_is_tidy() {
    assert_eq!(write_quest(&read_quest(SMALL.as_bytes()).unwrap()), SMALL);
}

#[test]
fn built_in_quests_read_back_the_same() {
    for (id, file) in BUILT_IN {
        let quest = read_quest(file.as_bytes()).unwrap();
        assert_eq!(Some(Quest { built_in: Some((*id).to_owned()), ..quest.clone() }), built_in(id));
        assert_eq!(read_quest(write_quest(&quest).as_bytes()), Ok(quest));
    }
}

#[test]
fn the_documented_example_is_a_quest() {
    let example = include_str!("../../docs/quests.md").split("```json").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(read_quest(example.as_bytes()).unwrap().marks.len(), 3);
}

#[test]
fn encoding_case_and_spacing_are_forgiven() {
    let typed = format!("\u{FEFF}{}", SMALL.replace("2d6+1", " 2 D6 + 1").replace('\n', "\r\n"));
    let utf16: Vec<_> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [typed.as_bytes(), &utf16] {
        assert_eq!(write_quest(&read_quest(file).unwrap()), SMALL);
    }
}

#[test]
fn a_bad_field_is_named() {
    for (from, to, field) in [
        ("2d6+1", "2d8", "monsters[1].damage"),
        ("[2, 3, 4, 5]", "[2, 3, 4, 1000]", "monsters[1].hp[4]"),
        ("2 per player", "16 per player", "marks[2].monsters[1].count"),
        ("\"icon\"", "\"picture\"", "monsters[1].picture"),
        ("\"icon\": \"rat\"", "\"hp\": 1", "monsters[1].hp"),
    ] {
        let message = refusal(from, to);
        assert!(message.starts_with(&format!("The field \"{field}\"")), "{message}");
    }
}

#[test]
fn other_formats_versions_and_sizes_are_refused() {
    assert_eq!(refusal("pipsheet-quest", "pipsheet"), QUEST_FILE.foreign().to_string());
    assert!(refusal("\"version\": 1", "\"version\": 2").contains("version 2"));
    assert_eq!(refusal("Cellar", &"x".repeat(1 << 20)), QUEST_FILE.too_large().to_string());
}

#[test]
fn an_unreadable_quest_is_listed_and_never_overwritten() {
    let mut library = Memory::default().library();
    library.write(&quest_key("a"), "{ broken");
    let quest = read_quest(SMALL.as_bytes()).unwrap();
    let id = add_quest(&mut library, &quest, "a");
    assert_eq!(quest_ids(&library), ["a", &id]);
    assert_eq!(stored_quest(&library, &id), Some(Ok(quest)));
    assert!(stored_quest(&library, "a").unwrap().is_err());
    assert_eq!(library.read(&quest_key("a")).unwrap(), "{ broken");
}

#[test]
fn capital_field_names_and_numbers_with_slashes_load() {
    let example = include_str!("../../docs/quests.md").split("```json").nth(1).unwrap().split("```").next().unwrap();
    for name in ["capital-keys.quest", "slashes.quest"] {
        assert_eq!(read_quest(&faulty(name)).unwrap(), read_quest(example.as_bytes()).unwrap(), "{name}");
    }
    assert!(refusal("[2, 3, 4, 5]", "\"2/3/4\"").contains("\"monsters[1].hp\" should be a list of 4"));
}

#[test]
fn a_slip_in_the_json_is_pointed_at_with_any_line_ends() {
    let cases = [
        ("smart-quotes.quest", (2, 3, "", "“", "format”: “pipsheet-quest”,"), "straight double quote"),
        (
            "trailing-comma.quest",
            (7, 47, r#"{ "name": "Rat", "hp": 2, "damage": "d6-4""#, ",", " },"),
            "remove the comma",
        ),
        ("comment-first.quest", (1, 1, "", "/", "/ my quest"), "remove the comment"),
    ];
    for ((name, place, advice), line_end) in cases.iter().flat_map(|case| ["\n", "\r\n", "\r"].map(|end| (case, end))) {
        let file = String::from_utf8(faulty(name)).unwrap().replace('\n', line_end);
        let Err(ReadError::NotJson(at)) = read_quest(file.as_bytes()) else { panic!("{name} is not JSON") };
        assert_eq!(&(at.line, at.column, &*at.before, &*at.found, &*at.after), place);
        assert!(at.message().text().contains(advice), "{at:?}");
    }
}

#[test]
fn a_stray_character_anywhere_gives_a_short_message() {
    let text = SMALL.replace("Cellar", &"é".repeat(20));
    for (position, stray) in text.char_indices().flat_map(|(at, _)| ['\n', '“', '\\', ','].map(|stray| (at, stray))) {
        let mut slipped = text.clone();
        slipped.insert(position, stray);
        if let Err(ReadError::NotJson(at)) = read_quest(slipped.as_bytes()) {
            assert!(at.line <= slipped.lines().count() && at.pointed_at().lines().count() == 2, "{at:?}");
        }
    }
}
