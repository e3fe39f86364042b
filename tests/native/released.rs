//! Everything that a release stored opens whole. The files in `tests/released` are never edited.

use std::collections::BTreeMap;

use pipsheet::games::contents;
use pipsheet::games::drophammers::quest_files::{quest_ids, quest_key, stored_quest, write_quest};
use pipsheet::games::drophammers::rules::quest::Day;
use pipsheet::games::monster_lands::my_box::MyBox;
use pipsheet::games::monster_lands::stored::{BATTLE_KEY, BOX_KEY, SCORE_PAD_KEY};
use pipsheet::live::Kept;
use pipsheet::saves::{Library, Outcome, Scans, Store, id_of_key, is_private};
use serde_json::{Value, json};

use crate::backups::{empty, restore};
use crate::memory::Memory;
use crate::support::{Driven, read_text};

/// What a browser's localStorage held, by the release's commit.
pub const RELEASE_E18A8E0: &str = include_str!("../released/e18a8e0.storage.json");
pub const RELEASE_0E56228: &str = include_str!("../released/0e56228.storage.json");

const EARLIER_PAD_KEY: &str = "pipsheet:preference:score-pad";
const PAD: &str = r#"["","","Wolves","1"]"#;

fn stored_by(release: &str) -> BTreeMap<String, String> {
    serde_json::from_str(release).unwrap()
}

pub fn library_of(release: &str) -> Library {
    let mut store = Memory::default();
    stored_by(release).iter().for_each(|(key, text)| store.set(key, Some(text)));
    store.library()
}

#[test]
fn every_game_and_the_battle_replay_to_the_same_standing_and_are_written_back_unchanged() {
    for (release, count) in [(RELEASE_E18A8E0, 8), (RELEASE_0E56228, 17)] {
        let mut saves = stored_by(release);
        saves.retain(|key, _| id_of_key(key).is_some() || key == BATTLE_KEY);
        assert_eq!(saves.len(), count);
        for (key, text) in saves {
            assert_eq!(read_text(&text).unwrap().compact(), text, "{key}");
        }
    }
}

#[test]
fn a_quest_and_a_box_of_todays_versions_are_written_back_unchanged() {
    let library = library_of(RELEASE_0E56228);
    let [id] = &quest_ids(&library)[..] else { panic!("there is one quest") };
    assert_eq!(Some(write_quest(&stored_quest(&library, id).unwrap().unwrap())), library.read(&quest_key(id)));
    let my_box = library.read(BOX_KEY).unwrap();
    assert_eq!(MyBox::read(&my_box).unwrap().write(), my_box);
}

#[test]
fn each_table_keeps_its_key_and_one_its_queued_tap() {
    let tables = stored_by(RELEASE_0E56228).into_iter().filter(|(key, _)| is_private(key));
    let kept = tables.map(|(_, text)| serde_json::from_str::<Kept>(&text).unwrap());
    let found: Vec<_> = kept.map(|kept| (kept.pass.is_some(), kept.queue.len())).collect();
    assert_eq!(found, [(true, 1), (true, 0), (true, 0), (true, 0)]);
}

#[test]
fn the_quest_keeps_both_monsters_of_one_name() {
    let library = library_of(RELEASE_E18A8E0);
    let id = &quest_ids(&library)[0];
    let quest = stored_quest(&library, id).unwrap().unwrap();
    let Day::Fight(groups) = &quest.marks[0].day else { panic!("the first mark is a fight") };
    assert_eq!(groups.iter().map(|group| &quest.monsters[group.monster].name).collect::<Vec<_>>(), ["Élan", "élan"]);
    assert_eq!(Some(write_quest(&quest)), library.read(&quest_key(id)));
}

#[test]
fn the_box_moves_to_version_2_whole() {
    let written = MyBox::read(&stored_by(RELEASE_E18A8E0)[BOX_KEY]).unwrap().write();
    let expected = json!({
        "format": "pipsheet-box",
        "version": 2,
        "tiles": { "W2": { "price": 5, "ammo": 3, "defense": 0, "worn-ammo": 2, "worn-defense": 0 } },
        "cards": [
            {
                "type": "monster", "name": "Bog beast", "abilities": ["M2"], "affinity": "water",
                "attack": 3, "capture": 9, "kill": 12, "glory": 2, "reputation": 0, "gold": 0, "trophy": 0,
            },
            { "type": "land", "name": "Écume", "conquer": 14, "glory": 0, "reputation": 0, "gold": 0 },
            { "type": "land", "name": "écume", "conquer": 17, "glory": 0, "reputation": 0, "gold": 0 },
        ],
        "mercenaries": [],
        "kit": { "glory": 0, "gold": 5, "mercenaries": 0, "reputation": 0, "tokens": 0, "traps": 0 },
        "rates": { "gold-rate": 5 },
    });
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), expected);
}

#[test]
fn a_backup_carries_all_but_the_keys_to_tables_into_an_empty_browser() {
    for release in [RELEASE_E18A8E0, RELEASE_0E56228] {
        let (file, mut library) = (library_of(release).backup(&contents(), Scans::new(), "now").unwrap(), empty());
        assert!(restore(&mut library, &file).iter().all(|outcome| *outcome == Outcome::Added));
        assert!(restore(&mut library, &file).iter().all(|outcome| *outcome == Outcome::AlreadyHere));
        let restored: BTreeMap<_, _> =
            library.keys().into_iter().map(|key| (key.clone(), library.read(&key).unwrap())).collect();
        let mut expected = stored_by(release);
        expected.retain(|key, _| !is_private(key));
        expected.insert(BOX_KEY.to_owned(), MyBox::read(&expected[BOX_KEY]).unwrap().write());
        let pad = expected.remove(EARLIER_PAD_KEY).unwrap();
        expected.insert(SCORE_PAD_KEY.to_owned(), pad);
        // A table under way keeps its seed on the server, so its copy is given one.
        for (key, text) in expected.iter_mut().filter(|(_, text)| !text.contains("\"seed\"")) {
            if let Some(id) = id_of_key(key) {
                *text = read_text(text).unwrap().with_notes(|notes| notes.seed = Some(id.to_owned())).compact();
            }
        }
        assert_eq!(restored, expected);
    }
}

fn pads_in(library: &Library) -> [Option<String>; 2] {
    [EARLIER_PAD_KEY, SCORE_PAD_KEY].map(|key| library.read(key))
}

#[test]
fn the_score_pad_moves_to_a_key_of_its_own() {
    assert_eq!(pads_in(&library_of(RELEASE_0E56228)), [None, Some(PAD.to_owned())]);
}

#[test]
fn moving_the_score_pad_overwrites_no_other() {
    let mut both = Memory::default();
    both.set(EARLIER_PAD_KEY, Some("[]"));
    both.set(SCORE_PAD_KEY, Some(PAD));
    assert_eq!(pads_in(&both.library()), ["[]", PAD].map(|pad| Some(pad.to_owned())));
}

#[test]
fn a_backups_score_pad_is_restored_to_todays_key_even_from_among_the_preferences() {
    for (kind, id) in [("score-pad", ""), ("preference", "score-pad")] {
        let (items, mut library) = (json!([{ "kind": kind, "id": id, "text": PAD }]), empty());
        let file = json!({ "format": "pipsheet-backup", "version": 1, "items": items });
        assert_eq!(restore(&mut library, file.to_string()), [Outcome::Added]);
        assert_eq!(pads_in(&library), [None, Some(PAD.to_owned())]);
    }
}
