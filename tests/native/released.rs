//! Everything that a release stored opens whole. The files in `tests/released` are never edited.

use crate::support::{Driven, read_text};
use pipsheet::games::contents;
use pipsheet::games::drophammers::quest_files::{quest_ids, stored_quest};
use std::collections::BTreeMap;

use pipsheet::games::drophammers::quest_files::{quest_key, write_quest};
use pipsheet::games::drophammers::rules::quest::Day;
use pipsheet::games::monster_lands::my_box::MyBox;
use pipsheet::games::monster_lands::stored::{BATTLE_KEY, BOX_KEY};
use pipsheet::saves::{Library, Outcome, id_of_key};
use serde_json::{Value, json};

use crate::backups::{empty, restore};

fn released() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../released/e18a8e0.storage.json")).unwrap()
}

pub fn released_library() -> Library {
    let mut library = empty();
    released().iter().for_each(|(key, text)| library.write(key, text));
    library
}

#[test]
fn every_game_and_the_battle_replay_to_the_same_standing_and_are_written_back_unchanged() {
    let saves: Vec<_> =
        released().into_iter().filter(|(key, _)| id_of_key(key).is_some() || key == BATTLE_KEY).collect();
    assert_eq!(saves.len(), 8);
    for (key, text) in saves {
        assert_eq!(read_text(&text).unwrap().compact(), text, "{key}");
    }
}

#[test]
fn the_quest_keeps_both_monsters_of_one_name() {
    let library = released_library();
    let id = &quest_ids(&library)[0];
    let quest = stored_quest(&library, id).unwrap().unwrap();
    let Day::Fight(groups) = &quest.marks[0].day else { panic!("the first mark is a fight") };
    assert_eq!(groups.iter().map(|group| &quest.monsters[group.monster].name).collect::<Vec<_>>(), ["Élan", "élan"]);
    assert_eq!(Some(write_quest(&quest)), library.read(&quest_key(id)));
}

#[test]
fn the_box_moves_to_version_2_whole() {
    let written = MyBox::read(&released()[BOX_KEY]).unwrap().write();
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
fn a_backup_carries_every_key_into_an_empty_browser() {
    let (file, mut library) = (released_library().backup(&contents(), "now").unwrap(), empty());
    assert!(restore(&mut library, &file).iter().all(|outcome| *outcome == Outcome::Added));
    assert!(restore(&mut library, &file).iter().all(|outcome| *outcome == Outcome::AlreadyHere));
    let restored: BTreeMap<_, _> =
        library.keys().into_iter().map(|key| (key.clone(), library.read(&key).unwrap())).collect();
    let mut expected = released();
    expected.insert(BOX_KEY.to_owned(), MyBox::read(&expected[BOX_KEY]).unwrap().write());
    assert_eq!(restored, expected);
}
