//! A warning is drawn on the sheet, since a phone's dock has no room for it.

use pipsheet::drawing::{Canvas, Layout, Shape};
use pipsheet::play::Session;
use serde_json::json;

use super::sheet_of;
use crate::support::{kingdom, open, save, with};

/// All the text that comes and goes on the first seat's sheet, on a phone.
fn tags(session: &Session) -> String {
    let (sheet, layouts) = sheet_of(session);
    let drawn = Canvas::without_print(&*sheet, Layout::Upright, layouts.upright.least);
    let texts = drawn
        .tags
        .0
        .into_iter()
        .filter_map(|item| if let Shape::Text(text, ..) = item.shape { Some(text) } else { None });
    texts.collect::<Vec<_>>().join("|")
}

fn horde(count: usize, moves: &[&str]) -> Session {
    let monster = json!({ "name": "Horned Marsh Wanderer", "hp": 4, "damage": "3d6", "trait": "poison" });
    let fight = json!({ "type": "fight", "monsters": [{ "monster": monster["name"], "count": count }] });
    let quest = json!({ "title": "Pit", "monsters": [monster], "marks": [fight, { "type": "rest" }] });
    open(&with(save("drophammers", "rules", 1, moves), "setup", json!({ "quest": quest })))
}

#[test]
fn a_border_one_attack_from_a_raid_says_so() {
    let once = "1 start 3, roll 3 3, 1 done";
    assert!(!tags(&kingdom(1, once)).contains("Raid is near"));
    assert!(tags(&kingdom(1, &format!("{once}, roll 3 3"))).contains("Raid is near"));
}

#[test]
fn another_seat_one_attack_from_the_end_is_named() {
    let round = |own: &str, raid: &str| format!("roll 3 4, 1 attack {own}, 1 done, 2 attack north, {raid} 2 done");
    let rounds = [round("east", ""), round("south", ""), round("west", "2 raid 1,"), round("north", "2 raid 2,")];
    let after = |count: usize| tags(&kingdom(2, &format!("1 start 6, 2 start 6, {}", rounds[..count].join(","))));
    assert!(!after(3).contains("ending the game"));
    assert!(after(4).contains("P2 is one step from ending the game."), "{}", after(4));
}

#[test]
fn a_card_with_a_long_name_keeps_its_number_and_its_poison() {
    let tags = tags(&horde(8, &["march", "roll 5"]));
    assert!(tags.contains("…|8|") && tags.matches("Poison").count() == 8, "{tags}");
}

#[test]
fn more_than_eight_monsters_are_paged_with_a_count() {
    assert!(tags(&horde(23, &["march", "roll 5"])).contains("1–7 of 23"));
    assert!(!tags(&horde(8, &["march", "roll 5"])).contains(" of 8"));
}
