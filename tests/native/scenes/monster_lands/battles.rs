//! Describing a battle, fighting it and settling it.

use super::{ARMED, BOX, SELA, Screen, lone_battle, table};

fn is_pressed(screen: &Screen, name: &str) -> bool {
    let button = screen.blocks().into_iter().find(|block| block.tag == "button" && screen.name_of(block) == name);
    button.unwrap().attribute("aria-pressed").unwrap().text() == "true"
}

/// Presses each button, and fails if there is ever a field to type in.
fn with_no_keyboard(screen: &mut Screen, names: &[&str]) {
    for name in names {
        screen.press(name);
        assert!(screen.blocks().iter().all(|block| block.tag != "input"));
    }
}

#[test]
fn from_the_table_to_the_odds_is_4_taps_with_a_known_foe_and_mercenary() {
    let mut screen = table(&format!("{ARMED}, {SELA}")).with_box(BOX);
    with_no_keyboard(&mut screen, &["Battle", "Ogre", "Sela", "Stored"]);
    let chances = screen.read("chances");
    assert!(chances.starts_with("Capture ") && chances.contains("% Kill "), "{chances}");
    screen.press("Fight");
    assert_eq!(
        screen.moves_from(5),
        [r#"1 send 1 foe "Ogre" glory 4"#, "1 battle monster strength 3 attack 2 capture 14 kill 20 T3 stored"]
    );
    screen.press("Undo");
    assert_eq!(screen.last_move(), SELA, "one Undo takes back both");
}

#[test]
fn it_is_9_with_new_ones_though_known_ones_are_offered_first() {
    let mut screen = table(&format!("{ARMED}, {SELA}")).with_box(BOX);
    with_no_keyboard(
        &mut screen,
        &["Battle", "New monster", "12", "17", "4", "New mercenary", "3", "Stored", "Kill +2"],
    );
    assert!(screen.read("chances").starts_with("Capture "));
    screen.press("Fight");
    assert_eq!(screen.moves_from(5), ["1 battle monster strength 3 attack 4 capture 12 kill 17 T6 stored"]);
}

#[test]
fn a_battle_rolled_by_hand_is_settled_in_one_tap_and_its_foe_and_mercenary_are_kept() {
    let mut screen = table(ARMED);
    screen.press_each("Battle | 8 | 13 | 2 | 3 | Stored");
    assert!(!screen.read("slot").contains("Glory"));
    screen.press_each("By hand | Captured");
    assert!(screen.read("outcome").starts_with("Captured!"));
    screen.press_each("4 | Keep the mercenary");
    let mut screen = screen.after_closing_the_tab();
    assert!(!screen.has_button("Keep the mercenary"));
    screen.press("Collect");
    let declared = "1 declare capture fired monster strength 3 attack 2 capture 8 kill 13 stored";
    assert_eq!(screen.moves_from(4), [declared, r#"1 mercenary 1 "" strength 3"#, "1 return 1", "1 collect glory 4"]);

    screen.press_each("Same foe | Mercenary 1 | By hand | Killed");
    assert!(screen.has_button("Glory won: 4"));
    screen.press("Same foe, next Path");
    assert!(screen.has_button("Kill at: 13"));
    screen.press("Back to the table");
    assert_eq!(screen.cell_label("glory"), "Glory: 14");
}

#[test]
fn a_loss_asks_for_no_rewards_and_a_fallen_mercenary_leaves_the_clan() {
    let mut screen = table(SELA);
    screen.press_each("Battle | 0 | 9 | 1 | Sela | Fight | Rolled 6 | The mercenary falls");
    assert!(screen.read("outcome").contains("The mercenary fell."));
    assert!(screen.with_class("slot").is_empty());
    assert!(screen.read("prompt").contains("Take its icons off the sheet."));
    screen.press("Done");
    screen.tap("clan.1.sheet");
    assert_eq!((screen.cell_label("mercenaries").as_str(), screen.last_move()), ("Mercenaries: 2", "1 dismiss 1"));
}

#[test]
fn the_advice_starts_on_the_likeliest_outcome_and_a_choice_lasts() {
    let mut screen = table("");
    screen.press_each("Battle | 8 | 13 | 0 | 2");
    assert!(is_pressed(&screen, "Capture 41.7%"));
    screen.pick("Strength dice", "3");
    screen.press_each("Fight | Roll | Rolled 4 | Roll | Rolled 5");
    let mut screen = screen.after_closing_the_tab();
    assert!(screen.read("prompt").contains("Stop: you have a capture."));
    screen.press("Kill 50.0%");
    assert!(screen.after_closing_the_tab().read("prompt").contains("Roll on: Strength."));
}

#[test]
fn a_described_battle_outlasts_the_table_another_clan_and_an_undo_of_fight() {
    let mut screen = table("");
    screen.press_each("Battle | 8 | 13 | 0 | 2");
    let check = |screen: &Screen| assert!(screen.has_button("Kill at: 13") && screen.has_button("Capture 41.7%"));
    screen.press("Back to the table");
    screen.tap("gold.more");
    for detour in ["Battle", "Bram, | Battle | 5 | Ash,", "Fight | Undo"] {
        screen.press_each(detour);
        check(&screen);
    }
    check(&screen.after_closing_the_tab());
}

#[test]
fn another_clan_sees_the_table_in_mid_battle_and_cannot_end_the_battle() {
    let mut screen = table("1 battle monster strength 1 kill 4, 1 throw strength, roll 6");
    assert!(screen.read("prompt").ends_with("Stop: you have a kill."));
    screen.press("Bram,");
    assert!(screen.read("prompt").ends_with("Ash has a battle to finish."));
    assert!(screen.with_class("fight").is_empty());
    screen.press("End round");
    assert_eq!(screen.last_move(), "roll 6");
}

#[test]
fn too_many_tokens_are_pointed_out_and_a_bonus_can_be_below_0() {
    let mut screen = table("1 set tokens 4");
    screen.press_each("Battle | 0 | 4 | 0 | 1");
    screen.pick("Defense tokens", "9");
    assert_eq!(screen.read("battle-notes"), "Defense tokens: sending 9, but the sheet has 4.");
    screen.press("More");
    screen.pick("Other bonuses", "−2");
    assert!(screen.has_button("Kill 16.7%"));
}

#[test]
fn a_battle_by_itself_shows_exact_odds_which_follow_each_die() {
    let mut screen = lone_battle();
    screen.press_each("9 | 12 | 4 | 3");
    assert_eq!(screen.read("chances"), "Capture 56.5% Kill 37.5%");
    assert_eq!(screen.read("hit-chances"), "Hits 0 1.2% 1 9.9% 2 29.6% 3 39.5% 4 19.8%");
    screen.press_each("Fight | Rolled 1 | Rolled 2 | Rolled 6 | Rolled 3");
    assert_eq!(screen.read("prompt"), "2 hits are not cancelled. Does the mercenary fight on?");
    screen.press_each("Fight on | Roll | Rolled 6 | Roll | Rolled 4");
    assert_eq!(screen.read("chances"), "Capture 100% Kill 83.3%");
    screen.press_each("Stop with a capture | Done");
    assert!(screen.has_button("Kill at: 12"));
}

#[test]
fn a_die_in_the_air_leaves_the_chances_as_they_were() {
    let mut screen = table("1 battle monster strength 1 kill 5 E2, 1 throw strength, roll 2");
    let before = screen.read("chances");
    screen.press("Reroll the Strength 2");
    assert_eq!(screen.after_closing_the_tab().read("chances"), before);
}

#[test]
fn a_huge_battle_says_at_least_and_values_the_wrong_way_round_are_refused() {
    let mut screen = lone_battle();
    for (slot, number) in [("Kill at", "101"), ("Capture at", "101"), ("Strength dice", "10"), ("Magic dice", "10")] {
        screen.pick(slot, number);
    }
    assert_eq!(screen.read("prompt"), "The capture value must be below the kill value.");
    assert!(!screen.scene().step.is_legal);
    screen.pick("Capture at", "99");
    screen.press_each("Weapon | +2 (+1) a die | Ammo dice, new | 8 | Talents | Reroll ammo | Keer: 2 rerolls");
    assert!(screen.read("chances").contains("Kill at least"));
}

#[test]
fn there_are_no_odds_and_no_fight_until_there_is_something_to_attack_with() {
    for mut screen in [table(""), lone_battle()] {
        if screen.has_button("Battle") {
            screen.press("Battle");
        }
        screen.press_each("8 | 13 | 2");
        assert!(screen.with_class("chances").is_empty() && !screen.scene().step.is_legal);
        assert!(screen.read("prompt").ends_with("Pick the value to reach and your dice, to see the chances."));
        screen.press_each("Fight | 2");
        assert_eq!((screen.last_move(), screen.read("chances").as_str()), ("", "Capture 41.7% Kill 0%"));
        assert!(screen.scene().step.is_legal);
    }
}

#[test]
fn a_weapon_that_can_win_by_itself_needs_no_dice() {
    let mut screen = table(&format!("{ARMED}, 1 deploy land"));
    screen.press_each("Battle | 0 | 17");
    assert!(screen.with_class("chances").is_empty() && !screen.scene().step.is_legal);
    screen.pick("Kill at", "16");
    assert_eq!((screen.read("chances").as_str(), screen.scene().step.is_legal), ("Capture 0% Kill 2.8%", true));
}

#[test]
fn a_battle_goes_on_after_its_weapons_numbers_are_asked_for_or_taken_from_the_box() {
    let mut screen = table("1 set weapon 1, 1 deploy land");
    screen.press_each("Battle | 0 | 9 | 0 | 1 | Path 1");
    screen.fill("Price", "4");
    screen.press_each("Save | Fight");
    assert_eq!(screen.moves_from(2), ["tile W1 price 4", "1 battle monster strength 1 kill 9 path 1"]);

    let mut screen = table("1 set weapon 1").with_box(BOX);
    screen.press_each("Battle | New monster | 0 | 9 | 0 | 1 | Stored | Fight");
    assert_eq!(screen.moves_from(1), ["tile W1 price 5 ammo 2", "1 battle monster strength 1 kill 9 stored"]);
}
