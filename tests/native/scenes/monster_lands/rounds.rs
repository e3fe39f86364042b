//! A win is never lost to the end of a round.

use super::table;

const BRAMS_WIN: &str = "2 send glory 4, 2 declare conquest land conquer 10";

#[test]
fn end_round_waits_for_every_clans_battle_to_be_settled() {
    for battle in [BRAMS_WIN, "2 battle monster attack 1 kill 9, roll 6, 2 fall"] {
        for mut screen in [table(battle), table(battle).holding_seat(1)] {
            screen.turn_to(1);
            assert!(screen.read("prompt").ends_with("The round can end once Bram has settled the battle."));
            screen.press("End round");
            assert_eq!(screen.kept.session.referee().round(), 1);
            screen.friend_plays("2 collect");
            screen.press("End round");
            assert_eq!(screen.kept.session.referee().round(), 2);
        }
    }
}

#[test]
fn a_win_that_a_friends_end_round_overtakes_is_still_collected() {
    let mut screen = table(BRAMS_WIN).holding_seat(2);
    screen.friend_plays("next");
    screen.press("Collect");
    assert_eq!(screen.cell_label("glory"), "Glory: 10");
}

#[test]
fn so_is_one_that_the_end_of_the_game_overtakes() {
    let mut screen = table(&format!("set gold-rate 0, next, next, next, next, {BRAMS_WIN}")).holding_seat(2);
    screen.friend_plays("next");
    assert_eq!(screen.read("prompt"), "Pick the rewards on the card.");
    screen.press("Collect");
    assert_eq!(screen.kept.session.referee().scores()[..2], [8, 12]);
}
