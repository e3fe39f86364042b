use pipsheet::games::kingdom::scene::{InPencil, Refereed};
use pipsheet::play::Command;
use pipsheet::scene::Views;

use super::screen::Screen;
use crate::support::{kingdom, notation, open, save};

pub fn refereed(seats: usize, moves: &str) -> Screen {
    Screen::new(Views::of::<Refereed>(), kingdom(seats, moves))
}

fn label(screen: &Screen, cell: &str) -> String {
    screen.targets().into_iter().find(|target| target.cell == cell).unwrap().label.text()
}

const WITH_TRADE: &str = "1 start 3, roll 1 2, 1 hire B, 1 home, 1 take gem 1, 1 research trade, 1 done, roll 1 2";

#[test]
fn legal_spaces_show_their_cost_and_others_say_why_not() {
    let mut screen = refereed(1, "1 start 3, roll 1 2, 1 farm 1");
    assert_eq!(label(&screen, "farm.2"), "Farm 2, not built. Build for 1 food");
    screen.tap("mine.2");
    assert_eq!(screen.notice(), "A mine costs 3 food; you have 1.");
    screen.act(vec![pipsheet::scene::Intent::Explaining(true)], None);
    screen.tap("farm.2");
    assert!(screen.notice().starts_with("A farm costs 1 food"));
    assert_eq!(screen.last_move(), "1 farm 1");
}

#[test]
fn one_tap_on_a_border_pays_and_defends_and_undo_and_redo_treat_it_as_one() {
    let mut screen = refereed(1, "1 start 3, roll 1 2");
    screen.tap("attacks.west");
    assert_eq!(screen.read("prompt"), "Place 1 defense.");
    screen.press("Undo");
    assert_eq!(screen.last_move(), "roll 1 2");
    screen.press("Redo");
    assert_eq!(notation(&screen.kept.session)[2..], ["1 defend", "1 take defense west"]);
}

#[test]
fn with_trade_a_building_that_can_be_paid_for_both_ways_asks_which() {
    let mut screen = refereed(1, WITH_TRADE);
    screen.tap("farm.1");
    assert_eq!(screen.buttons(), ["1 food", "2 gems"]);
    screen.press("2 gems");
    assert_eq!((screen.last_move(), screen.title()), ("1 farm 1 gems", None));
}

#[test]
fn the_ways_to_pay_close_with_a_reason_once_the_space_is_taken() {
    let mut screen = refereed(1, WITH_TRADE);
    screen.tap("farm.1");
    screen.friend_plays("1 farm 1");
    assert_eq!(screen.title(), None);
    assert!(screen.notice().contains("no longer on offer"));
}

#[test]
fn the_view_moves_on_to_the_next_seat_and_the_tabs_show_who_is_done() {
    let mut screen = refereed(2, "1 start 3, 2 start 4, roll 1 2");
    screen.press("Done");
    assert!(screen.read("prompt").starts_with("P2:"));
    assert_eq!(screen.buttons()[0], "P1, 0 points, done");
    screen.press("Undo the move of P1");
    assert!(screen.read("prompt").starts_with("P1:"));
}

#[test]
fn quiet_warnings_cover_a_12_a_raid_unused_actions_and_the_last_round() {
    let mut screen = refereed(1, "1 start 3, roll 6 6, 1 done, roll 6 6, 1 hire A");
    let warnings = screen.read("warnings");
    let wanted = ["Call adventure A home now", "One more attack raids the south", "1 action unused"];
    assert!(wanted.map(|warning| warnings.find(warning).unwrap()).is_sorted());
    let end = screen.scene().menu[0].clone();
    assert_eq!(end.label.text(), "Someone else ended the game");
    screen.elsewhere(Command::Tap(end.moves));
    assert!(screen.read("warnings").contains("Last round: another player has ended the game."));
    assert_eq!(screen.scene().menu, []);
}

#[test]
fn in_pencil_a_tap_marks_another_erases_and_a_pad_writes_numbers() {
    let mut screen = Screen::new(Views::of::<InPencil>(), open(&save("kingdom-dice", "pencil", 1, &[])));
    let tap_last_space = |screen: &mut Screen| {
        screen.tap("food.2");
        screen.tap_space("food.2", 5);
    };
    tap_last_space(&mut screen);
    assert_eq!(screen.read("star"), "3");
    screen.press("Spend one of 5 food in hand");
    tap_last_space(&mut screen);
    screen.tap("adventure.D.9");
    screen.press("11");
    screen.tap("mine.6");
    assert_eq!(screen.read("star"), "10");
    let marks = ["food.2 5", "food-spent.2 1", "food.2 4", "adventure.D.9 11", "mine.6 1"];
    assert_eq!(notation(&screen.kept.session), marks.map(|mark| format!("1 set {mark}")));
}

#[test]
fn one_tap_tells_what_every_technology_does() {
    let mut screen = Screen::new(Views::of::<Refereed>(), kingdom(1, ""));
    screen.tap("technologies");
    assert_eq!(screen.blocks().iter().filter(|block| block.tag == "li").count(), 6);
}
