//! What holds in any game.

use pipsheet::play::Command;
use pipsheet::play::bots::Level;
use pipsheet::scene::{Holder, Intent, Popup, Standpoint};

use super::kingdom::refereed;
use super::screen::Screen;
use crate::support::{notation, seat};

const IN_ROUND: &str = "1 start 3, 2 start 4, 3 start 5, roll 1 2";

fn with_real_dice(mut screen: Screen) -> Screen {
    screen.elsewhere(Command::UseRealDice(true));
    screen
}

#[test]
fn a_refusal_gives_todays_reason_and_leaves_with_its_cause() {
    let mut screen = refereed(1, "1 start 3, roll 1 2, 1 farm 1");
    screen.tap("mine.2");
    assert_eq!(screen.notice(), "A mine costs 3 food; you have 1.");
    screen.elsewhere(Command::Undo(seat(1)));
    assert_eq!(screen.notice(), "A mine costs 3 food; you have 2.");

    let mut screen = refereed(3, IN_ROUND);
    screen.elsewhere(Command::SeatBot(seat(2), Some(Level::Casual)));
    screen.turn_to(2);
    screen.tap("farm.1");
    assert!(screen.notice().contains("bot"), "{}", screen.notice());
    screen.elsewhere(Command::SeatBot(seat(2), None));
    assert_eq!(screen.notice(), "");
}

#[test]
fn a_friends_move_leaves_a_refusal_whose_cause_is_still_there() {
    let mut screen = refereed(3, IN_ROUND).holding_seat(1);
    screen.tap("mine.2");
    screen.friend_plays("2 farm 1");
    assert_eq!(screen.notice(), "A mine costs 3 food; you have 2.");
}

#[test]
fn the_main_buttons_refusal_leaves_when_a_friend_enters_the_dice() {
    let mut screen = with_real_dice(refereed(2, "1 start 3, 2 start 4")).holding_seat(1);
    screen.press("Rolled 4");
    screen.press("Die 2 of 2");
    assert_ne!(screen.notice(), "");
    screen.friend_plays("roll 1 2");
    assert_eq!((screen.notice().as_str(), screen.view().entered.len()), ("", 0));
}

#[test]
fn at_a_table_the_view_stays_until_the_game_waits_for_this_phone() {
    let mut screen = refereed(3, IN_ROUND).holding_seat(2);
    assert_eq!(screen.view().seat, seat(2));
    screen.press("Done");
    screen.turn_to(3);
    screen.friend_plays("3 farm 1, 1 done, 3 done");
    screen.elsewhere(Command::RenameSeat(seat(1), "Zoë".into()));
    assert_eq!(screen.view().seat, seat(3));
    screen.friend_plays("roll 1 3");
    assert_eq!(screen.view().seat, seat(2));
}

#[test]
fn a_rename_keeps_the_seat_in_view_and_half_a_roll() {
    let mut screen = with_real_dice(refereed(2, "1 start 3, 2 start 4"));
    screen.turn_to(2);
    screen.press("Rolled 4");
    screen.elsewhere(Command::RenameSeat(seat(1), "Zoë".into()));
    assert_eq!(screen.view().seat, seat(2));
    screen.press("Rolled 1");
    assert_eq!(screen.last_move(), "roll 4 1");
}

#[test]
fn the_list_of_players_changes_only_what_was_typed() {
    let mut screen = refereed(3, IN_ROUND);
    screen.act(vec![Intent::Popup(Some(Popup::Players))], None);
    screen.fill("Player 1", "Ad");
    screen.elsewhere(Command::RenameSeat(seat(2), "Zoë".into()));
    assert_eq!([1, 2].map(|number| screen.value_of(&format!("Player {number}"))), ["Ad", "Zoë"]);
    screen.press("Save");
    assert_eq!(screen.kept.session.players(), ["Ad", "Zoë", "P3"]);
}

#[test]
fn a_dialog_closes_when_its_seat_passes_to_someone_else() {
    let moves =
        "1 start 3, 2 start 3, roll 1 2, 1 hire B, 1 home, 1 take gem 1, 1 research trade, 1 done, 2 done, roll 1 2";
    let mut screen = refereed(2, moves).holding_seat(1);
    screen.tap("farm.1");
    assert!(screen.title().is_some());
    let Standpoint::Table(table) = &mut screen.standpoint else { unreachable!() };
    table.holders[0] = Holder::Away;
    screen.refresh();
    assert_eq!(screen.title(), None);
    assert_eq!(screen.notice(), "This phone no longer plays for P1.");
}

#[test]
fn a_whole_roll_is_corrected_where_it_lies() {
    let mut screen = with_real_dice(refereed(1, "1 start 3"));
    ["Rolled 4", "Rolled 1", "Correct the 4", "Rolled 2"].into_iter().for_each(|name| screen.press(name));
    assert_eq!(notation(&screen.kept.session), ["1 start 3", "roll 2 1"]);
}

#[test]
fn the_results_open_at_the_end_and_close_if_it_is_taken_back() {
    let mut screen = refereed(1, "1 start 3, roll 1 2, end");
    screen.press("Done");
    assert_eq!(screen.view().popup, Some(Popup::Results));
    screen.elsewhere(Command::Undo(seat(1)));
    assert_eq!(screen.view().popup, None);
}
