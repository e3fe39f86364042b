//! Typing in the quest editor.

use pipsheet::games::drophammers::draft::{Draft, in_file, on_screen};
use pipsheet::games::drophammers::quest_files::read_quest_text;
use pipsheet::words::Language;
use serde_json::{Value, json};

fn cellar() -> Draft {
    let file = json!({
        "format": "pipsheet-quest", "version": 1, "title": "Cellar", "story": "Dark.",
        "monsters": [{ "name": "Rat", "hp": "5 per player", "damage": "d6" }, { "name": "Bat", "hp": 1, "damage": 1 }],
        "marks": [{ "type": "fight", "name": "Stairs", "monsters": [
            { "monster": "Rat", "count": 2 }, { "monster": "Bat", "count": 30 },
        ] }],
    });
    Draft::of(&read_quest_text(&file.to_string()).unwrap())
}

/// Types over a field letter by letter, and gives the quest that would be stored.
fn type_over(draft: &mut Draft, pointer: &str, text: &str) -> Value {
    let old = draft.accepted_text(pointer).to_owned();
    let stored = (1..=text.len()).map(|letters| {
        draft.type_in(pointer, &in_file(pointer, &text[..letters]), &old);
        draft.settle().unwrap().to_json()
    });
    stored.collect::<Vec<_>>().pop().unwrap()
}

#[test]
fn a_refused_value_leaves_the_old_one_in_every_field_though_its_start_was_good() {
    let (before, long) = (cellar().settle().unwrap().to_json(), "x".repeat(241));
    for (pointer, text) in [
        ("/monsters/0/hp", "20/30/40"),
        ("/monsters/0/hp", "1000"),
        ("/monsters/0/damage", "2d8"),
        ("/monsters/0/name", "Bat"),
        ("/monsters/1/name", &long[..25]),
        ("/marks/0/monsters/0/count", "3 per"),
        ("/marks/0/monsters/0/count", "31"),
        ("/marks/0/name", &long[..25]),
        ("/title", &long[..41]),
        ("/story", &long),
    ] {
        let mut draft = cellar();
        assert_eq!(type_over(&mut draft, pointer, text), before, "{text} in {pointer}");
        assert_eq!((draft.text(pointer), draft.check().problems.len()), (text, 1));
    }
}

#[test]
fn the_old_value_outlasts_a_reload_and_a_second_try_and_other_fields_go_on() {
    let mut draft = cellar();
    type_over(&mut draft, "/monsters/0/hp", "20/30/40");
    let mut draft = Draft::from_stored(&draft.to_stored()).unwrap();
    type_over(&mut draft, "/monsters/0/hp", "7/8");
    let quest = type_over(&mut draft, "/title", "Vault");
    assert_eq!((&quest["title"], &quest["monsters"][0]["hp"]), (&json!("Vault"), &json!("5 per player")));
    assert_eq!(type_over(&mut draft, "/monsters/0/hp", "7/8/9/11")["monsters"][0]["hp"], json!([7, 8, 9, 11]));
    assert!(draft.check().problems.is_empty());
}

#[test]
fn a_value_is_accepted_once_what_stood_in_its_way_has_gone() {
    let mut draft = cellar();
    type_over(&mut draft, "/monsters/0/name", "Bat");
    let quest = type_over(&mut draft, "/monsters/1/name", "Rat");
    assert_eq!([0, 1].map(|index| quest["monsters"][index]["name"].clone()), ["Bat", "Rat"]);
}

#[test]
fn each_language_shows_and_takes_its_own_words_and_the_file_has_the_english() {
    let hp = "/monsters/0/hp";
    for (tag, shown, others) in [
        ("en", "5 per player", ["2 per player", "2 Per Person"]),
        ("de", "5 pro Person", ["2 pro Person", "2 PRO spieler"]),
        ("fr", "5 par joueur", ["2 par joueur", "2 par personne"]),
        ("es", "5 por jugador", ["2 por jugador", "2por persona"]),
    ] {
        Language::of_tag(tag).unwrap().during(|| {
            assert_eq!(on_screen(hp, cellar().text(hp)), shown);
            for typed in others.into_iter().chain(["2 per player"]) {
                assert_eq!(type_over(&mut cellar(), hp, typed)["monsters"][0]["hp"], "2 per player", "{typed}");
                assert_eq!(in_file("/marks/0/monsters/0/count", typed), "2 per player");
                assert_eq!(in_file("/title", typed), typed);
            }
        });
    }
    Language::of_tag("de").unwrap().during(|| assert_eq!(in_file("/monsters/0/damage", "2W6 + 1"), "2d6+1"));
}
