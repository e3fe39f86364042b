//! What taps on a sheet do, alone and among friends.

use pipsheet::games::any_sheet::rules::yacht::Category;
use pipsheet::games::any_sheet::scene::Pen;
use pipsheet::rules::Keyword;
use pipsheet::scene::{Intent, Views};
use serde_json::{Value, json};

use super::{played, sheet};
use crate::scenes::screen::Screen;

fn screen(sheet: Value, seats: usize, moves: &str) -> Screen {
    Screen::new(Views::of::<Pen>(), played(sheet, seats, moves))
}

fn yacht() -> Value {
    json!({ "title": "Yacht", "rolling": "each", "pages": [{ "drawing": "yacht" }], "dice": vec![json!({ "sides": 6 }); 5] })
}

#[test]
fn only_the_eraser_takes_a_friends_mark() {
    let mut screen = screen(sheet(), 2, "2 mark 2.1 cross").holding_seat(1);
    screen.act(vec![Intent::TurnToPage(1)], None);
    for tool in ["Cross", "Circle", "Number"] {
        screen.press(tool);
        screen.tap("2.1");
        assert_eq!((screen.last_move(), screen.title()), ("2 mark 2.1 cross", None));
        assert!(screen.notice().contains("P2"), "{tool}");
    }
    screen.press("Eraser");
    screen.tap("2.1");
    assert_eq!(screen.last_move(), "1 erase 2.1 cross");
}

#[test]
fn a_number_pad_closes_if_a_friend_takes_its_space() {
    let mut screen = screen(sheet(), 2, "").holding_seat(1);
    screen.act(vec![Intent::TurnToPage(1)], None);
    screen.press("Number");
    screen.tap("2.1");
    assert!(screen.title().is_some());
    screen.friend_plays("2 mark 2.1 cross");
    assert_eq!(screen.title(), None);
}

#[test]
fn of_two_who_make_the_same_mark_the_first_keeps_it() {
    assert_eq!(played(sheet(), 2, "2 mark 2.1 cross; 1 mark 2.1 cross").referee().scores(), [0, 3]);
}

#[test]
fn a_roll_asks_first_while_a_friend_has_made_no_mark() {
    let mut screen = screen(sheet(), 2, "roll 4 1; 1 mark 1.1 cross").holding_seat(1);
    assert_eq!(screen.read("prompt"), "Over to P2.");
    screen.press("Roll");
    assert_eq!((screen.title().as_deref(), screen.last_move()), (Some("Roll now?"), "1 mark 1.1 cross"));
    screen.friend_plays("roll 5 2");
    assert_eq!(screen.title(), None);
    screen.friend_plays("2 mark 1.1 cross");
    screen.press("Roll");
    assert_eq!(screen.kept.session.referee().round(), 3);
}

#[test]
fn each_seat_keeps_its_tool_and_none_is_handed_the_free_pen() {
    let mut screen = screen(sheet(), 3, "2 mark 1.1 fill; 1 mark 1.1 ring; 1 mark pen 1 10,10 90,90");
    for (seat, mv) in [(3, "3 mark 1.2 ring"), (2, "2 mark 1.2 fill")] {
        screen.turn_to(seat);
        screen.tap("1.2");
        assert_eq!(screen.last_move(), mv);
    }
}

#[test]
fn yacht_offers_what_the_dice_score_in_each_box() {
    for (dice, points) in [
        ([2, 3, 4, 5, 6], [0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 20, 0]),
        ([1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 0, 0, 0, 30, 0, 15, 0]),
        ([2, 2, 5, 5, 5], [0, 4, 0, 0, 15, 0, 19, 0, 0, 0, 19, 0]),
        ([1, 6, 6, 6, 6], [1, 0, 0, 0, 0, 24, 0, 24, 0, 0, 25, 0]),
        ([3, 3, 3, 3, 3], [0, 0, 15, 0, 0, 0, 0, 12, 0, 0, 15, 50]),
    ] {
        let found = Vec::from_iter(Category::all().map(|it| it.points_for(&dice)));
        assert_eq!(found, points, "{dice:?}");
    }
    let mut screen = screen(yacht(), 1, "1 throw; roll 6 2 5 3 4");
    screen.tap("1.10");
    screen.press("30");
    assert_eq!(screen.last_move(), "1 mark 1.10 30");
}

#[test]
fn a_full_yacht_sheet_offers_to_finish() {
    let moves = Vec::from_iter((1..=11).map(|space| format!("1 mark 1.{space} 0")));
    let mut screen = screen(yacht(), 1, &moves.join(";"));
    assert!(!screen.buttons().contains(&"Finish".to_owned()));
    screen.friend_plays("1 mark 1.12 cross");
    screen.press("Finish");
    assert!(screen.kept.session.referee().is_over());
}
