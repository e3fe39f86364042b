//! How Drophammers' dwarves are picked and shown.

use pipsheet::drawing::{Canvas, Layout, Shape};
use pipsheet::scene::Tab;

use super::drophammers::{fight, in_pencil};
use super::screen::Screen;
use crate::support::notation;

fn faces(screen: &Screen) -> Vec<String> {
    let layers = |tab: &Tab| Vec::from_iter(tab.face.iter().map(|picture| picture.id())).join(" ");
    screen.scene().tabs.iter().map(layers).collect()
}

#[test]
fn each_player_picks_a_dwarf_and_no_two_look_alike() {
    let mut screen = fight(3, 1, "");
    assert_eq!(faces(&screen), ["redbeard", "braids", "miner"]);
    screen.tap("party.3");
    screen.press("Redbeard");
    assert_eq!(notation(&screen.kept.session), ["3 dwarf redbeard"]);
    assert_eq!(faces(&screen), ["braids", "miner", "redbeard"]);
    screen.tap("dwarf");
    let words = |tag| screen.blocks().iter().filter(|block| block.tag == tag).count();
    assert_eq!((words("button"), words("bdi")), (8, 1), "the one that is taken stays, under its player's name");
}

#[test]
fn a_friends_dwarf_is_not_this_phones_to_pick() {
    let mut screen = fight(2, 1, "").holding_seat(2);
    screen.tap("party.1");
    assert!(screen.dialog().is_none());
}

#[test]
fn a_dwarf_shows_wounds_and_can_be_picked_in_pencil() {
    let mut screen = in_pencil("1 set hp 9, 2 set hp 5");
    screen.tap("dwarf");
    screen.press("Scout");
    assert_eq!(faces(&screen), ["scout hurt", "braids battered"]);
    screen.friend_plays("1 set hp 0, 2 set hp 10");
    assert_eq!(faces(&screen), ["scout fallen", "braids"]);
}

#[test]
fn hp_that_has_changed_is_one_number() {
    let screen = in_pencil("1 set hp 97, 1 set hp 83, set enemy.1 64, set enemy.1 46");
    let sheet = screen.scene().sheet.clone().unwrap();
    let marks = Canvas::without_print(&*sheet.drawing, Layout::Wide, sheet.layouts.wide.least).marks;
    let is_written =
        |number: &str| marks.0.iter().any(|item| matches!(&item.shape, Shape::Text(text, ..) if text == number));
    assert_eq!(["97", "83", "64", "46"].map(is_written), [false, true, false, true]);
}

#[test]
fn one_tap_tells_what_every_ability_does() {
    let mut screen = fight(1, 1, "");
    screen.tap("abilities");
    assert_eq!(screen.blocks().iter().filter(|block| block.tag == "li").count(), 14);
}
