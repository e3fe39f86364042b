//! How many taps a whole battle takes, from the table and back to it. The counts are those of the plain form that the
//! cards replaced, and may only go down.

use super::{ARMED, BOX, SELA, Screen, lone_battle, table};

/// Plays the taps, none of which may need a keyboard, and checks that they settle a battle with this move.
fn count(mut screen: Screen, taps: &str, settled_by: &str) -> usize {
    for name in taps.split('|') {
        screen.press(name.trim());
        assert!(screen.blocks().iter().all(|block| block.tag != "input"));
    }
    assert_eq!(screen.last_move(), settled_by);
    taps.split('|').count()
}

#[test]
fn known_cards_rolled_by_hand_take_7() {
    let screen = table(&format!("{ARMED}, {SELA}")).with_box(BOX);
    assert_eq!(count(screen, "Battle | Ogre | Sela | Stored | By hand | Killed | Collect", "1 collect glory 4"), 7);
}

#[test]
fn new_cards_fought_with_a_weapon_and_five_real_dice_take_17() {
    let taps = "Battle | 8 | 13 | 2 | 3 | Stored | Fight | Rolled 6 | Rolled 1 | Defend | All Strength dice \
        | Rolled 6 | Rolled 5 | Rolled 4 | Stop with a kill | 3 | Collect";
    assert_eq!(count(table(ARMED), taps, "1 collect glory 3"), 17);
}

#[test]
fn a_land_by_itself_takes_10() {
    let taps = "Foe | New Land | 7 | 2 | Fight | All Strength dice | Rolled 3 | Rolled 4 | Stop with a conquest | Done";
    assert_eq!(count(lone_battle(), taps, "1 collect"), 10);
}
