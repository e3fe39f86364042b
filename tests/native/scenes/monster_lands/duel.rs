//! What the two cards, the weapon and the odds bar show in each stage of a battle.

use pipsheet::scene::Block;

use super::{ARMED, SELA, Screen, lone_battle, table};

/// The ids of the pictures in the blocks of this class.
fn pictures(screen: &Screen, class: &str) -> String {
    fn within(block: &Block) -> Vec<String> {
        let own = block.attribute("href").map(|address| address.text()).filter(|address| address.contains(".svg#"));
        let own = own.map(|address| address.rsplit('#').next().unwrap().to_owned());
        own.into_iter().chain(block.blocks().iter().flat_map(within)).collect()
    }
    screen.with_class(class).iter().flat_map(within).collect::<Vec<_>>().join(" ")
}

/// In thousandths.
fn shares(screen: &Screen) -> Vec<u32> {
    let share = |block: &Block| block.attribute("style").unwrap().text().replace("--share: ", "").parse().unwrap();
    screen.with_class("odds-bar")[0].blocks().iter().map(share).collect()
}

#[test]
fn the_bar_is_there_from_the_start_and_shows_how_playing_for_each_goal_ends() {
    let mut screen = lone_battle();
    assert_eq!((screen.read("odds-key").as_str(), shares(&screen)), ("Captured ? Killed ? Lost ?", vec![0, 0, 0]));
    screen.press_each("9 | 12 | 0 | 3");
    // Of 216 rolls, 56 stay under 9 and 81 reach 12.
    assert_eq!(screen.read("odds-key"), "Captured 56.5% Killed 17.6% Lost 25.9%");
    assert_eq!(shares(&screen), [565, 176, 259]);
    screen.press("Kill 37.5%");
    assert_eq!(screen.read("odds-key"), "Captured 36.6% Killed 37.5% Lost 25.9%");
    screen.press_each("Fight | All | Rolled 6 | Rolled 6 | Rolled 1");
    assert_eq!((screen.read("odds-key").as_str(), shares(&screen)), ("Killed 100% Lost 0%", vec![0, 1000, 0]));
}

#[test]
fn the_cards_take_the_look_of_what_is_described() {
    let mut screen = table(ARMED);
    screen.press("Battle");
    assert_eq!(pictures(&screen, "duel"), "badlands horned mount ramparts gunner");
    screen.press_each("Traits | Fire | Magic dice | 2 | Weapon | Stored");
    assert_eq!(pictures(&screen, "duel"), "badlands drake cannon ramparts mage");
    screen.press_each("Foe | New Land | 9");
    assert_eq!(
        (pictures(&screen, "of-foe"), screen.read("of-foe")),
        ("badlands land".into(), "Land 9 Conquer at".into())
    );
    assert_eq!(screen.read("odds-key").matches('%').count(), 2);
}

#[test]
fn hits_the_weapons_wear_and_a_capture_are_seen_on_the_cards() {
    let mut screen = table(&format!("{ARMED}, {SELA}"));
    screen.press_each("Battle | 8 | 13 | 2 | Sela | Stored | Fight | Rolled 6 | Rolled 2");
    assert_eq!(screen.with_class("hit").len(), 1);
    assert_eq!(screen.read("of-mercenary"), "Sela Total 0 1 hit, 1 not cancelled");
    assert_eq!(pictures(&screen, "mark"), "claws");
    screen.press("Defend");
    assert_eq!((pictures(&screen, "mark"), pictures(&screen, "armament")), (String::new(), "cannon-worn".into()));
    screen.press_each("Fire the weapon | All Strength | Rolled 3 | Rolled 3 | Rolled 3");
    assert_eq!((screen.read("reached"), pictures(&screen, "armament")), ("8 Capture".into(), "mount".into()));
    screen.press_each("Stop with a capture | 4");
    assert_eq!(pictures(&screen, "of-foe"), "badlands horned cage");
    assert_eq!(screen.read("of-foe"), "Monster 4 Glory Reputation Gold Trophy");
    assert!(screen.with_class("beaten").is_empty());
    screen.press("Mercenary lost");
    assert_eq!((screen.read("beaten"), pictures(&screen, "mark")), ("Sela".into(), "cage stars".into()));
}
