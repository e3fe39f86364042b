//! Cards that look alike stay apart, and a card stays itself when its name or its numbers change.

use pipsheet::games::monster_lands::rules::CardId;
use pipsheet::games::monster_lands::scene::editors::Editing;
use pipsheet::scene::Intent;

use super::my_box::edit;
use super::{Screen, lone_battle, table};

const TWINS: &str = r#"{ "format": "pipsheet-box", "version": 2,
    "tiles": { "W1": { "name": "Ram", "price": 2, "ammo": 2 }, "W2": { "name": "Sling", "price": 2, "ammo": 2 } },
    "mercenaries": [{ "name": "Ann", "strength": 2 }, { "name": "Bo", "strength": 2 }],
    "cards": [
        { "name": "Marsh", "type": "land", "conquer": 10, "glory": 2 },
        { "name": "Ridge", "type": "land", "conquer": 10, "glory": 5 },
        { "name": "Moor", "type": "land", "conquer": 10 },
        { "name": "Ogre", "type": "monster", "kill": 9, "gold": 1 },
        { "name": "Troll", "type": "monster", "kill": 9, "gold": 3 }
    ] }"#;

fn picks(screen: &Screen) -> Vec<String> {
    screen.with_class("pick-card").iter().map(|pick| screen.name_of(pick)).collect()
}

fn log_of(screen: &Screen) -> String {
    let lines = screen.kept.session.log().iter().flat_map(|entry| entry.lines.iter());
    lines.map(|line| line.message.text()).collect::<Vec<_>>().join(" ")
}

#[test]
fn foes_with_the_same_values_keep_their_own_names_and_rewards() {
    let mut screen = table("").with_box(TWINS);
    for (card, outcome, reward) in [
        ("Ridge", "Conquered", "Glory won: 5"),
        ("Moor", "Conquered", "Glory won"),
        ("Marsh", "Conquered", "Glory won: 2"),
        ("Troll", "Killed", "Gold won: 3"),
        ("Ogre", "Killed", "Gold won: 1"),
        ("Ridge", "Conquered", "Glory won: 5"),
    ] {
        screen.press_each(&format!("Battle | {card}"));
        screen = screen.after_closing_the_tab();
        assert!(screen.has_button(&format!("Foe: {card}")));
        screen.press_each(&format!("By hand | {outcome}"));
        screen = screen.after_closing_the_tab();
        assert!(screen.read("outcome").contains(card) && screen.has_button(reward), "{card}");
        screen.press(if card == "Moor" { "Done" } else { "Collect" });
        assert!(screen.read("news").contains(card));
    }
    assert_eq!([screen.cell_label("glory"), screen.cell_label("gold")], ["Glory: 18", "Gold: 11"]);
    screen.press("Battle");
    let names: Vec<_> = picks(&screen)[2..].iter().map(|pick| pick.split(' ').next().unwrap().to_owned()).collect();
    assert_eq!(names, ["Ridge", "Ogre", "Troll", "Marsh", "Moor"]);
}

#[test]
fn a_phone_with_no_box_has_the_names_and_the_rewards_from_the_log() {
    let mut screen = table("draw W2").with_box(TWINS);
    screen.press_each(
        "Buy | Pay | Battle | Marsh | By hand | Conquered | Collect | Battle | Ridge | By hand | Lost | Done",
    );
    let mut friend = table(&screen.moves_from(0).join(",")).holding_seat(2);
    assert!(["Sling", "Marsh", "Ridge"].iter().all(|name| log_of(&friend).contains(name)));
    friend.press("Battle");
    assert_eq!(picks(&friend)[2..], ["Ridge Conquer at 10", "Marsh Conquer at 10"]);
    friend.press_each("Ridge | 2 | Fight");
    assert!(friend.read("of-foe").starts_with("Ridge 10 Conquer at"));
    friend.press_each("All | Rolled 6 | Rolled 6 | Stop with a conquest");
    assert!(friend.has_button("Glory won: 5"));
}

#[test]
fn a_foe_that_is_described_by_hand_is_no_card_of_the_box_whatever_its_values() {
    let mut screen = table("").with_box(TWINS);
    screen.press_each("Battle | New Land | 10");
    assert!(screen.has_button("Foe: Land"));
    screen.press_each("By hand | Conquered | 3 | Collect | Battle | New Land | 10 | By hand | Conquered");
    assert!(screen.has_button("Glory won") && screen.has_button("Keep the card"));
    screen.press_each("1 | Collect | Battle");
    assert_eq!(picks(&screen)[2..4], ["Conquer at 10 Glory won 1", "Conquer at 10 Glory won 3"]);

    screen.press("Conquer at 10 Glory won 3");
    screen.pick("Conquer at", "12");
    screen.press_each("By hand | Conquered");
    assert!(screen.has_button("Glory won"), "another value makes it another Land");
}

#[test]
fn same_foe_after_a_loss_keeps_the_card_and_its_rewards() {
    for again in ["Same foe, next Path", "Done | Same foe", "Done | Bram, | Same foe", "Done | Battle | Ridge"] {
        let mut screen = table("").with_box(TWINS);
        screen.press_each(&format!("Battle | Ridge | By hand | Lost | {again}"));
        assert!(screen.has_button("Foe: Ridge"), "{again}");
        screen.press_each("By hand | Conquered");
        assert!(screen.has_button("Glory won: 5"), "{again}");
    }
    let mut screen = table("1 send glory 4, 1 declare loss land conquer 10, 1 collect");
    screen.press_each("Same foe | By hand | Conquered");
    assert!(screen.has_button("Glory won: 4"));
}

#[test]
fn a_card_that_is_kept_after_a_battle_is_that_battles_foe() {
    let mut screen = table("");
    screen.press_each("Battle | 0 | 9 | By hand | Lost | Keep the card");
    screen.fill("Name", "Wight");
    screen.fill("Glory won", "3");
    screen.press("Save");
    assert!(screen.last_move() == r#"1 foe "Wight""# && !screen.has_button("Keep the card"));
    screen.press_each("Same foe, next Path | Foe: Wight");
    assert_eq!(picks(&screen)[2..], ["Wight Kill at 9"]);
    screen.press_each("By hand | Killed");
    assert!(screen.has_button("Glory won: 3"));
}

#[test]
fn a_card_stays_itself_under_another_name_and_with_other_values() {
    let mut screen = table("").with_box(TWINS);
    screen.press_each("Battle | Ridge | By hand | Lost | Same foe, next Path");
    edit(&mut screen, Editing::Card(CardId::of_name("Ridge")), &[("name", "Crag")]);
    screen.pick("Conquer at", "12");
    screen.press("Foe: Crag");
    assert_eq!(picks(&screen).iter().filter(|pick| pick.starts_with("Crag") || pick.starts_with("Ridge")).count(), 1);
    screen.press_each("By hand | Conquered");
    assert!(screen.has_button("Glory won: 5") && !screen.after_closing_the_tab().has_button("Keep the card"));
}

#[test]
fn a_battle_by_itself_goes_on_with_its_card() {
    let mut screen = lone_battle().with_box(TWINS);
    screen.press_each("Ridge | By hand | Conquered | Done");
    assert!(screen.has_button("Foe: Ridge"));
}

#[test]
fn a_hired_mercenary_stays_its_card_when_renamed_and_a_namesake_is_another() {
    let mut screen = table("").with_box(TWINS);
    screen.press_each("Cards | Ann | Edit Ann");
    screen.fill("Name", "Annika");
    screen.press_each("Save | Add a mercenary");
    screen.fill("Name", "Bo");
    screen.fill("Magic dice", "1");
    screen.press("Save");
    screen.act(vec![Intent::Close], None);
    let mut screen = screen.after_closing_the_tab();
    screen.press_each("Battle | Ridge");
    assert_eq!(picks(&screen)[1..], ["Annika Strength dice 2", "Bo Magic dice 1", "Bo Strength dice 2"]);
    screen.press_each("Annika | Fight");
    assert!(log_of(&screen).contains("Chose Annika to fight."));
}

#[test]
fn a_mercenary_with_no_name_keeps_its_number_when_another_leaves() {
    let mut screen = table(r#"1 mercenary 1 "", 1 mercenary 2 "" strength 2"#);
    screen.press_each("Cards | Dismiss Mercenary 1");
    assert_eq!(screen.read("item-row-name"), "Mercenary 2");
}
