//! What a restore makes of names, boxes, drafts and the things of which there is only one.

use crate::support::{Driven, read_text};
use pipsheet::games::contents;
use pipsheet::games::drophammers::quest_files::quest_ids;
use pipsheet::games::drophammers::quest_files::{draft_key, quest_key};
use pipsheet::games::monster_lands::my_box::{self, Counts, MyBox};
use pipsheet::games::monster_lands::stored::{BATTLE_KEY, BOX_KEY, SCORE_PAD_KEY};
use pipsheet::msg;
use pipsheet::saves::Outcome::*;
use pipsheet::saves::Scans;
use pipsheet::saves::game_key;
use serde_json::{Value, json};

use crate::backups::{backup_of, empty, game, holding, restore, stored};
use crate::released::{RELEASE_E18A8E0, library_of};
use crate::support::{open, rename, save};

const EARLY: &str = "1 start 3";
const LATE: &str = "1 start 3, roll 3 5";

fn renamed(moves: &str, title: &str, when: &str) -> String {
    let mut session = read_text(&game(moves, "s")).unwrap();
    rename(&mut session, title, when);
    session.compact()
}

fn box_of(mut fields: Value) -> String {
    (fields["format"], fields["version"]) = (json!("pipsheet-box"), json!(2));
    fields.to_string()
}

#[test]
fn a_game_takes_the_newer_name_whichever_has_more_moves() {
    let key = game_key("g");
    let cases = [
        (game(EARLY, "s"), renamed(EARLY, "New", "2"), Renamed("New".into()), 1),
        (renamed(EARLY, "Old", "1"), renamed(EARLY, "New", "2"), Renamed("New".into()), 1),
        (renamed(LATE, "Old", "1"), renamed(EARLY, "New", "2"), Renamed("New".into()), 2),
        (renamed(EARLY, "Old", "1"), renamed(LATE, "New", "2"), Updated, 2),
        (renamed(EARLY, "New", "2"), renamed(LATE, "Old", "1"), Updated, 2),
        (renamed(EARLY, "New", "2"), renamed(EARLY, "Old", "1"), NamedOtherwiseHere("New".into()), 1),
        (game(EARLY, "s"), game(EARLY, "s").replacen('{', "{\"title\":\"New\",", 1), Renamed("New".into()), 1),
    ];
    for (here, incoming, outcome, moves) in cases {
        let mut library = holding(&key, &here);
        assert_eq!(restore(&mut library, backup_of(&key, &incoming)), [outcome]);
        let kept = stored(&library, "g");
        assert_eq!((kept.header().title().as_str(), kept.log().len(), library.keys().len()), ("New", moves, 1));
    }
}

#[test]
fn a_box_is_filled_number_by_number() {
    let here = json!({
        "tiles": { "W2": { "price": 4 } },
        "kit": { "gold": 5 },
        "cards": [{ "name": "Bog", "type": "monster", "kill": 12 }, { "name": "Orc", "type": "monster", "kill": 5 }],
    });
    let incoming = json!({
        "tiles": { "W2": { "price": 5, "ammo": 3 } },
        "kit": { "gold": 7, "traps": 1 },
        "cards": [
            { "name": "BOG", "type": "monster", "kill": 12, "glory": 2, "abilities": ["M2"], "affinity": "air" },
            { "name": "Orc", "type": "monster", "capture": 8, "kill": 9 },
        ],
    });
    let merged = json!({
        "tiles": { "W2": { "price": 4, "ammo": 3 } },
        "kit": { "gold": 5, "traps": 1 },
        "cards": [
            { "name": "Bog", "type": "monster", "kill": 12, "glory": 2, "abilities": ["M2"], "affinity": "air" },
            { "name": "Orc", "type": "monster", "kill": 5 },
        ],
    });
    let mut library = holding(BOX_KEY, &box_of(here));
    let [Merged { detail, .. }] = &restore(&mut library, backup_of(BOX_KEY, &box_of(incoming)))[..] else { panic!() };
    assert_eq!(MyBox::read(&library.read(BOX_KEY).unwrap()).unwrap(), MyBox::read(&box_of(merged)).unwrap());
    assert_eq!(
        detail.to_string(),
        "Filled in the missing numbers of 1 tile, 1 card and 1 starting kit. Where the numbers differ, those here stay."
    );
}

#[test]
fn a_full_box_names_the_cards_that_it_left_out() {
    let cards = |numbers: std::ops::Range<u32>| {
        let cards: Vec<_> = numbers.map(|number| json!({ "name": format!("Land {number}"), "type": "land" })).collect();
        box_of(json!({ "cards": cards }))
    };
    let mut library = holding(BOX_KEY, &cards(0..499));
    let (added, left_out) = (Counts { cards: 1, ..Counts::default() }, vec!["Land 500".into(), "Land 501".into()]);
    let report = my_box::Merged { added, left_out, ..Default::default() };
    assert_eq!(restore(&mut library, backup_of(BOX_KEY, &cards(498..502))), [report.into()]);
}

#[test]
fn a_draft_follows_its_quest_even_beside_another() {
    let released = library_of(RELEASE_E18A8E0);
    let id = &quest_ids(&released)[0];
    let (quest, draft) = (released.read(&quest_key(id)).unwrap(), released.read(&draft_key(id)));
    let file = released.backup(&contents(), Scans::new(), "now").unwrap();

    let mut without_draft = holding(&quest_key(id), &quest);
    let is_draft =
        |outcome: &_| matches!(outcome, Merged { detail, .. } if *detail == msg!("drophammers-draft-restored"));
    assert!(restore(&mut without_draft, &file).iter().any(is_draft));
    assert_eq!(without_draft.read(&draft_key(id)), draft);

    let mut with_another = holding(&quest_key(id), &quest.replace("Cellar Stairs", "Attic"));
    restore(&mut with_another, &file);
    assert_eq!((with_another.read(&draft_key(id)), with_another.read(&draft_key(&format!("{id}x")))), (None, draft));
}

#[test]
fn a_battle_a_pad_and_a_preference_replace_only_blank_ones() {
    let battle = |moves: &[&str]| open(&save("monster-lands", "rules", 5, moves)).compact();
    let (small, large) = (battle(&["1 battle monster kill 9 magic 1"]), battle(&["1 battle monster kill 19 magic 1"]));
    let cases = [
        (BATTLE_KEY, battle(&[]), large.clone(), Added),
        (BATTLE_KEY, small, large, DiffersHere),
        (SCORE_PAD_KEY, r#"["3",""]"#.into(), r#"["","","Ash"]"#.into(), Added),
        (SCORE_PAD_KEY, r#"["","","Bram"]"#.into(), r#"["","","Ash"]"#.into(), DiffersHere),
        ("pipsheet:preference:quick-bots", "false".into(), "true".into(), DiffersHere),
    ];
    for (key, here, incoming, outcome) in cases {
        let (mut library, kept) = (holding(key, &here), if outcome == Added { &incoming } else { &here });
        assert_eq!(restore(&mut library, backup_of(key, &incoming)), [outcome], "{key}");
        assert_eq!(library.read(key).as_ref(), Some(kept));
    }
    assert!(matches!(restore(&mut empty(), backup_of(SCORE_PAD_KEY, "[\"cut"))[..], [Damaged(_)]));
}
