//! The pictures that a quest's author picks.

use pipsheet::games::drophammers::draft::Draft;
use pipsheet::games::drophammers::quest_files::{read_quest_text, write_quest};
use pipsheet::games::drophammers::rules::quest::{Backdrop, Icon, Portrait, built_in};
use pipsheet::rules::{Keyword, Point, Problem};
use serde_json::json;

use super::quests::changed;

#[test]
fn every_picture_is_read_in_any_case_and_outlasts_a_file_and_a_draft() {
    let icons = Icon::all().map(|icon| ("/monsters/0/icon", json!(icon.word())));
    let backdrops = Backdrop::all().map(|backdrop| ("/marks/1/backdrop", json!(backdrop.word())));
    let dwarves = Portrait::ALL.chunks(4).map(|party| ("/dwarves", party.iter().rev().map(|it| it.word()).collect()));
    for (pointer, value) in icons.chain(backdrops).chain(dwarves) {
        let quest = changed(pointer, value.to_string().to_uppercase().parse().unwrap()).unwrap();
        assert_eq!(quest.to_json().pointer(pointer), Some(&value));
        assert_eq!(read_quest_text(&write_quest(&quest)).as_ref(), Ok(&quest));
        assert_eq!(Draft::from_stored(&Draft::of(&quest).to_stored()).unwrap().settle(), Some(quest));
    }
}

#[test]
fn a_quest_that_picks_none_is_written_as_earlier_releases_read_it() {
    let file = write_quest(&changed("/marks/0/backdrop", json!("")).unwrap());
    assert!(["backdrop", "dwarves", "\"map\"", "\"at\""].iter().all(|field| !file.contains(field)), "{file}");
}

#[test]
fn a_bad_picture_is_refused_by_its_field() {
    for (pointer, value, path) in [
        ("/monsters/0/icon", json!("dragon"), "monsters[1].icon"),
        ("/marks/1/backdrop", json!("moon"), "marks[2].backdrop"),
        ("/marks/1/backdrop", json!(["cave"]), "marks[2].backdrop"),
        ("/dwarves", json!(["miner", "elf"]), "dwarves[2]"),
        ("/dwarves", json!("miner"), "dwarves"),
        ("/dwarves", json!(["miner", "smith", "scout", "braids", "redbeard"]), "dwarves"),
    ] {
        assert_eq!(changed(pointer, value).unwrap_err().path, path);
    }
    assert_eq!(changed("/dwarves", json!(["miner", "Miner"])).unwrap_err().problem, Problem::Repeated);
}

#[test]
fn a_backdrop_is_the_chosen_one_or_else_follows_the_name_or_else_the_type() {
    let by_type = |name: &str, backdrop: &str| {
        [
            json!({ "type": "fight", "monsters": [{ "monster": "Cave rat" }] }),
            json!({ "type": "rest" }),
            json!({ "type": "quiet" }),
        ]
        .map(|mut mark| {
            (mark["name"], mark["backdrop"]) = (name.into(), backdrop.into());
            changed("/marks", json!([mark])).unwrap().marks[0].backdrop()
        })
    };
    assert_eq!(by_type("Stairs", ""), [Backdrop::Road, Backdrop::Campfire, Backdrop::Meadow]);
    assert_eq!(by_type("Forest Inn yard", ""), [Backdrop::Inn; 3]);
    assert_eq!(by_type("Forest Inn yard", "snow"), [Backdrop::Snow; 3]);
}

#[test]
fn a_draft_keeps_its_pictures_while_another_value_is_refused() {
    let mut draft = Draft::of(&changed("/marks/0/backdrop", json!("hall")).unwrap());
    draft.type_in("/monsters/0/hp", "1/2", "2");
    draft.set("/monsters/0/icon", "giant-king".into());
    assert_eq!(draft.settle().unwrap().finale(), (Backdrop::Hall, Some(Icon::GiantKing)));
}

#[test]
fn dwarves_take_the_seats_in_the_order_of_picking_until_there_are_four() {
    use Portrait::*;
    let mut draft = Draft::of(&changed("/title", json!("Cellar")).unwrap());
    let picked = [Scout, Miner, Smith, Braids, Redbeard, Miner].map(|dwarf| draft.toggle_dwarf(dwarf));
    assert_eq!(picked, [true, true, true, true, false, true]);
    assert_eq!((draft.seat_of(Braids), draft.settle().unwrap().dwarves), (Some(2), vec![Scout, Smith, Braids]));
}

#[test]
fn a_quests_finale_is_its_last_fight_if_it_has_any() {
    assert_eq!(built_in("giants-gate").unwrap().finale(), (Backdrop::Hall, Some(Icon::GiantKing)));
    assert_eq!(changed("/marks", json!([{ "type": "rest" }])).unwrap().finale(), (Backdrop::Campfire, None));
}

#[test]
fn a_map_and_its_stops_outlast_a_file_and_a_draft_and_change_no_rule() {
    let plain = changed("/marks/0/at", json!("2500, 7500")).unwrap();
    let mut draft = Draft::of(&plain);
    draft.set("/map", crate::any_sheet::picture().scan.to_json());
    let quest = draft.settle().unwrap();
    assert_eq!(
        (quest.map.as_ref(), quest.stop_at(0)),
        (Some(&crate::any_sheet::picture().scan), Point { x: 2500, y: 7500 })
    );
    assert_ne!(quest.stop_at(1), quest.stop_at(0));
    assert_eq!(read_quest_text(&write_quest(&quest)).as_ref(), Ok(&quest));
    assert!(quest.plays_like(&plain));
    draft.set("/map", json!(null));
    assert_eq!(draft.settle(), Some(plain));
    assert!(changed("/marks/0/at", json!("10001,5")).is_err());
}
