//! The game changes, or the tab closes, under what a player is doing.

use pipsheet::play::Command;

use super::{ARMED, BOX, ON_OFFER, SELA, table};

const THREE_CARDS: &str = r#"1 mercenary 1 "Ann" strength 1, 1 mercenary 2 "Bo" strength 1, 1 mercenary 3 "Cy""#;
/// Two weapons that are alike, at a Land and at the Entrance.
const TWINS_OUT: &str = "tile W2 price 1 ammo 2 defense 1 worn-ammo 1, bag W2 2, draw W2, 1 buy, 1 deploy land, \
    draw W2, 1 buy, 1 deploy entrance";

#[test]
fn a_purchase_closes_with_a_reason_once_its_weapon_is_sold() {
    for next in ["", "draw W7, tile W7 price 7", "bag W2 1, draw W2"] {
        let mut screen = table("draw W2, tile W2 price 5").holding_seat(1);
        screen.press("Buy: 5 gold");
        assert!(screen.has_button("Pay 5 gold"));
        // A phone may hear of all of these at once.
        let moves = ["2 buy"].into_iter().chain(crate::support::split(next));
        screen.elsewhere(Command::Tap(moves.map(String::from).collect()));
        assert_eq!(
            (screen.title(), screen.notice().as_str()),
            (None, "That weapon is no longer on offer at the Lodge.")
        );
    }
}

#[test]
fn a_purchase_follows_the_price_and_the_purse_and_keeps_its_dice() {
    let mut screen = table(ON_OFFER);
    screen.press_each("Buy | 1");
    screen.friend_plays("tile W2 price 9");
    assert_eq!(screen.read("problem"), "That costs 8 gold; you have 7.");
    screen.friend_plays("1 set gold 8");
    screen.press("Pay 8 gold");
    assert_eq!(screen.last_move(), "1 buy less 1");
}

#[test]
fn every_other_dialog_closes_when_its_offer_has_gone() {
    for (before, taps, friend, reason) in [
        ("", "Enter the tile drawn", "draw W1", "No weapon is due to be drawn."),
        ("", "Actions | Second Gate | Lodge: a trap", "1 gate mine", "You have used your Second Gate this round."),
        ("", "Actions", "2 battle land conquer 9", "The battle of Bram must be finished first."),
        ("1 set trophies 2", "Actions | Sell a trophy", "1 sell 2", "The game has moved on"),
        ("1 set lands 1", "Actions | Settle a Land | Fire", "1 set lands 0", "The game has moved on"),
    ] {
        let mut screen = table(before).holding_seat(1);
        screen.press_each(taps);
        screen.friend_plays(friend);
        assert!(screen.title().is_none() && screen.notice().starts_with(reason), "{taps}: {}", screen.notice());
    }
}

#[test]
fn a_pad_adds_to_the_number_as_it_is_now() {
    let mut screen = table("");
    screen.tap("clan.2.gold");
    screen.press("3");
    screen.friend_plays("2 set gold 20");
    screen.press("−3");
    assert_eq!(screen.last_move(), "2 set gold 17");
}

#[test]
fn who_fights_and_for_what_needs_nothing_but_the_log() {
    let mut screen = table(SELA).with_box(BOX);
    screen.press_each("Battle | Ogre | Sela | By hand | Killed");
    let mut other_phone = table(&screen.moves_from(0).join(",")).holding_seat(1);
    assert!(other_phone.has_button("Glory won: 4") && !other_phone.has_button("Keep the mercenary"));
    other_phone.press_each("Mercenary lost | Collect");
    assert_eq!(other_phone.moves_from(3), ["1 collect glory 4 fallen", "1 dismiss 1"]);
}

#[test]
fn a_battle_and_the_answers_after_it_outlast_a_closed_tab() {
    let mut screen = table(&format!("{ARMED}, {SELA}")).with_box(BOX);
    for taps in [
        "Battle | Ogre",
        "Sela | Stored",
        "Fight | Rolled 6 | Rolled 1",
        "The mercenary falls",
        "Weapon goes home",
        "Done",
    ] {
        screen.press_each(taps);
        screen = screen.after_closing_the_tab();
    }
    assert_eq!(screen.moves_from(9), ["1 scrap 1", "1 collect fallen", "1 dismiss 1"]);
}

#[test]
fn a_draft_that_cannot_be_read_is_ignored() {
    let mut screen = table("");
    screen.press_each("Battle | 8");
    let sound = screen.kept.session.header().notes.draft.clone().unwrap();
    for draft in ["{torn", "[7]", &sound.replace("capture 8", "capture 2147483647"), &sound.replace("battle", "next")] {
        screen.elsewhere(Command::KeepDraft(Some(draft.to_owned())));
        assert_eq!(screen.read("clan-tools"), "Battle Cards Actions");
    }
}

#[test]
fn a_death_removes_the_one_who_fought_whoever_has_been_dismissed() {
    let mut screen = table(THREE_CARDS);
    screen.press_each("Battle | 0 | 9 | 1 | Bo");
    screen.friend_plays("1 dismiss 1");
    assert!(screen.has_button("Mercenary: Bo"));
    screen.press_each("Fight | Rolled 6 | The mercenary falls | Done | Cards");
    assert_eq!(screen.read("item-row-name"), "Cy");

    let mut screen = table(THREE_CARDS);
    screen.press_each("Battle | 0 | 9 | 1 | Bo | Fight | Rolled 6");
    screen.friend_plays("1 dismiss 1");
    screen.press_each("The mercenary falls | Done | Cards");
    assert_eq!(screen.read("item-row-name"), "Cy");
}

#[test]
fn the_death_of_one_who_was_dismissed_removes_nobody_else() {
    let mut screen = table(THREE_CARDS);
    screen.press_each("Battle | 0 | 9 | 1 | Bo");
    screen.friend_plays("1 dismiss 2");
    assert!(screen.has_button("Mercenary"));
    screen.press_each("Fight | Rolled 6 | The mercenary falls | Done | Cards");
    assert_eq!(screen.read("item-row-name"), "Ann | Cy");
}

#[test]
fn an_edit_stays_with_its_mercenary() {
    let mut screen = table(THREE_CARDS);
    screen.press_each("Cards | Edit Bo");
    screen.fill("Name", "Bob");
    screen.friend_plays("1 dismiss 1");
    screen.press("Save");
    assert_eq!(screen.read("item-row-name"), "Bob | Cy");
    screen.press("Edit Bob");
    screen.friend_plays("1 dismiss 1");
    assert_eq!(
        (screen.title().unwrap(), screen.notice()),
        ("Cards of Ash".into(), "The clan has no such mercenary.".into())
    );
}

#[test]
fn the_form_lets_go_of_a_weapon_that_has_gone_and_follows_one_that_is_renumbered() {
    for (weapon, gone, armament) in [("Path 1", "1 return 1", ""), ("Path 2", "1 return 1", " path 1")] {
        let mut screen = table(TWINS_OUT);
        screen.press_each(&format!("Battle | 0 | 9 | 0 | 1 | Weapon | {weapon}"));
        screen.friend_plays(gone);
        assert_eq!(screen.has_button("Weapon"), armament.is_empty());
        screen.press("Fight");
        assert_eq!(screen.last_move(), format!("1 battle monster strength 1 kill 9{armament}"));
    }
    let mut screen = table(ARMED);
    screen.press_each("Battle | 0 | 9 | 0 | 1 | Stored");
    screen.friend_plays("tile W5 price 1, 1 buy replacing");
    assert!(screen.has_button("Weapon"));
}

#[test]
fn the_weapon_that_fought_goes_home_and_not_its_twin() {
    let mut screen = table(&format!("{TWINS_OUT}, 1 declare loss land path 1"));
    screen.press("Done");
    assert_eq!(screen.moves_from(9), ["1 return 1", "1 collect"]);
    let mut screen = table(&format!("{TWINS_OUT}, 1 declare loss land W2 new"));
    screen.press("Done");
    assert_eq!(screen.moves_from(9), ["1 collect"]);
}

#[test]
fn answers_are_not_carried_over_to_another_outcome() {
    let mut screen = table("");
    screen.press_each("Battle | By hand | Lost | Mercenary lost | Undo | By hand | Killed | Done");
    assert_eq!(screen.last_move(), "1 collect");
}

#[test]
fn a_clans_dock_shows_none_of_another_clans_dice() {
    let mut screen = table("2 set gold 1, 1 battle monster strength 2 kill 9, 1 throw strength, roll 6");
    assert!(screen.read("news").contains("Rolled 6."));
    screen.press_each("Roll | Bram,");
    assert_eq!((screen.read("news").as_str(), screen.read("dock-dice").as_str()), ("Gold: 1.", ""));

    screen.friend_plays("roll 6, 1 stop kill, 1 collect, 2 battle monster strength 1 attack 1 kill 6");
    assert_eq!(screen.read("chances"), "Capture 0% Kill 16.7%");
    assert!(!screen.read("news").contains("Rolled") && screen.with_class("real-die").is_empty());
}

#[test]
fn a_friends_roll_leaves_the_rewards_their_button() {
    let mut screen = table(SELA).with_box(BOX).holding_seat(1);
    screen.press_each("Battle | Ogre | Sela | By hand | Killed");
    screen.friend_plays("2 battle monster strength 3 attack 2 capture 8 kill 13");
    assert_eq!(screen.read("prompt"), "Pick the rewards on the card.");
    screen.press("Collect");
    assert_eq!(screen.last_move(), "1 collect glory 4");
}
