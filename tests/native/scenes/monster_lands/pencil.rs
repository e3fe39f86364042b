//! The clan sheets in pencil, and the rates.

use pipsheet::scene::Intent;
use serde_json::json;

use super::in_pencil;

#[test]
fn a_clan_sheet_takes_steps_typed_numbers_ticks_and_a_weapon() {
    let mut screen = in_pencil("");
    ["gold.less", "gold.more", "glory"].into_iter().for_each(|cell| screen.tap(cell));
    screen.press_each("1 | 2 | Set to 12");
    assert_eq!(screen.cell_label("glory"), "Glory: 12");
    ["lands.forge.more", "gate-used", "weapon"].into_iter().for_each(|cell| screen.tap(cell));
    screen.press("Conquer +12 (+6)");
    assert!(screen.cell_label("weapon").contains("Conquer +12"));
    assert_eq!(screen.name_of(&screen.with_class("chip")[2]), "Score 13");
    let played = ["1 set gold 1", "1 set glory 12", "1 set lands.forge 1", "1 set gate-used 1", "1 set weapon 4"];
    assert_eq!(screen.moves_from(0), played);
}

#[test]
fn the_rates_are_asked_for_once() {
    let mut screen = in_pencil("2 set gold 11");
    screen.press("Finish");
    assert_eq!(screen.value_of("Gold for 1 point"), "");
    screen.press("Score the game");
    assert!(screen.read("refusal").starts_with("Every rate needs a number"));
    screen.fill("Gold for 1 point", "5");
    screen.fill("Keep in my box", "on");
    screen.press("Score the game");
    assert_eq!((screen.title(), &screen.stored_box()["rates"]), (None, &json!({ "gold-rate": 5 })));
    screen.press("Undo");
    assert_eq!((screen.last_move(), screen.title()), ("end", None), "nothing is in the way of another undo");

    let mut next = in_pencil("3 set gold 15").with_box(&screen.stored_box().to_string());
    next.act(vec![Intent::play(&next.scene().menu[0].moves)], None);
    assert_eq!((next.title(), next.kept.session.referee().scores()[2]), (None, 3));
}
