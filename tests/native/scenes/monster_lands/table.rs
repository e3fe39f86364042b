//! The table, the Lodge and a clan's actions.

use pipsheet::scene::Intent;

use super::{ON_OFFER, in_pencil, table};

#[test]
fn every_clans_numbers_take_one_tap_and_so_does_its_sheet() {
    let mut screen = table(ON_OFFER);
    for cell in ["glory.more", "clan.5.gold.less", "clan.3.reputation.more", "clan.4.sheet", "traps.more"] {
        screen.tap(cell);
    }
    screen.press("Table");
    assert_eq!(screen.moves_from(2), ["1 set glory 7", "5 set gold 6", "3 set reputation 3", "4 set traps 2"]);
    assert_eq!(screen.cell_label("clan.5.gold"), "Eli, Gold: 6");
}

#[test]
fn an_action_appears_only_for_a_clan_that_can_take_it() {
    let mut screen = table(&format!("{ON_OFFER}, 1 gate mine, 1 set gold 0, 2 set trophies 2"));
    assert_eq!(screen.read("clan-tools"), "Battle Cards");
    assert!(!screen.read("lodge").contains("Buy"));
    screen.press_each("Bram, | Cards | Mourjar: 2 tokens | Add a mercenary");
    screen.fill("Name", "Hana");
    screen.fill("Strength dice", "2");
    screen.press_each("Hanabay: buy a die | Save");
    assert_eq!(screen.read("item-row"), "Hana Strength dice 2 · Hanabay: buy a die");
    screen.act(vec![Intent::Close], None);
    screen.press("Actions");
    assert_eq!(screen.buttons(), ["Second Gate", "Sell a trophy", "Hanabay: buy a die", "Mourjar: 2 tokens"]);
    screen.press_each("Sell a trophy | 2");
    assert_eq!(screen.cell_label("gold"), "Gold: 17");
}

#[test]
fn what_is_bought_through_the_second_gate_goes_on_the_sheet() {
    let mut screen = table(ON_OFFER);
    for (clan, taps) in [
        ("Ash", "Lodge: the weapon on offer | Pay 3 gold"),
        ("Bram", "Lodge: a trap | 2"),
        ("Cleo", "Tavern: a mercenary | 4"),
        ("Dara", "Armory: a Defense token | 1"),
    ] {
        screen.press_each(&format!("{clan}, | Actions | Second Gate | {taps}"));
    }
    assert_eq!(
        screen.moves_from(2).join(", "),
        "1 buy gate, 2 gate lodge 2, 2 set traps 2, 3 gate tavern 4, 3 set mercenaries 4, 4 gate armory 1, 4 set tokens 3"
    );
}

#[test]
fn a_bought_weapons_numbers_can_be_corrected_and_the_box_is_left_alone() {
    let mut screen = table(&format!("{ON_OFFER}, 1 buy"));
    screen.press_each("Weapons | Correct the tile's numbers");
    screen.fill("Ammo dice, new", "3");
    screen.press("Save");
    assert_eq!(screen.title().unwrap(), "Weapons");
    assert!(screen.read("tile").contains("New: 3 Ammo · 1 Defense"));
    assert!(screen.stored_box().is_null());
}

#[test]
fn a_tile_that_version_1_stored_with_no_price_asks_for_one() {
    let mut screen =
        table("draw W2").with_box(r#"{ "format": "pipsheet-box", "version": 1, "tiles": { "W2": { "ammo": 2 } } }"#);
    screen.press_each("Enter its numbers | Save");
    assert!(screen.read("problem").contains("Enter its price."));
    assert_eq!(screen.value_of("Ammo dice, new"), "2");
}

#[test]
fn numbers_from_the_box_are_entered_by_the_tap_that_pays() {
    let kept = r#"{ "format": "pipsheet-box", "version": 2, "tiles": { "W7": { "price": 9, "ammo": 2 } } }"#;
    let mut screen = table(r#"draw W7, 1 mercenary 1 "" T7"#).with_box(kept);
    screen.press_each("Buy: 9 gold | Pay 5 gold");
    assert_eq!(screen.moves_from(2), ["tile W7 price 9 ammo 2", "1 buy T7"]);
}

#[test]
fn rates_from_the_box_go_with_the_last_round_and_only_the_host_is_asked_for_others() {
    let mut screen = table("next, next, next")
        .with_box(r#"{ "format": "pipsheet-box", "version": 2, "rates": { "gold-rate": 5 } }"#);
    screen.press_each("End round | End round");
    assert_eq!((screen.moves_from(3), screen.title()), (vec!["next", "set gold-rate 5", "next"], None));

    let asked = [1, 2].map(|seat| table("next, next, next, next, next").holding_seat(seat).title());
    assert_eq!(asked, [Some("Scoring rates".to_owned()), None]);
}

#[test]
fn a_gate_purchase_goes_on_after_the_tiles_numbers_are_asked_for() {
    for mut screen in [table("draw W2"), table("draw W2").holding_seat(1)] {
        screen.press_each("Actions | Second Gate | Lodge: the weapon on offer");
        screen.fill("Price", "4");
        screen.press_each("Save | Pay 4 gold");
        assert_eq!((screen.moves_from(1), screen.title()), (vec!["tile W2 price 4", "1 buy gate"], None));
    }
}

#[test]
fn the_results_offer_to_enter_the_rates_for_as_long_as_one_is_missing() {
    for mut screen in [table("next, next, next, next, next"), in_pencil("end")] {
        screen.act(vec![Intent::Close], None);
        let offered = screen.scene().with_results[0].blocks()[0].clone();
        assert_eq!(screen.name_of(&offered), "Scoring rates");
        screen.act(offered.intents.clone(), None);
        screen.fill("Gold for 1 point", "5");
        screen.press("Score the game");
        assert!(screen.last_move() == "set gold-rate 5" && screen.scene().with_results.is_empty());
    }
}
