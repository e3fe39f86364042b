//! Two players with one name are told apart.

use pipsheet::games::kingdom::scene::Refereed;
use pipsheet::play::Sitter;
use pipsheet::play::bots::Level;
use pipsheet::saves::history::Finished;
use pipsheet::scene::{Intent, Popup, Views};

use crate::scenes::screen::Screen;
use crate::support::{faulty, golden, kingdom, read_bytes};

/// The names of P1, P2 and P3, once these have been typed in the first fields of Change players.
fn after_typing(names: &[&str]) -> Vec<String> {
    let mut screen = Screen::new(Views::of::<Refereed>(), kingdom(3, ""));
    screen.act(vec![Intent::Popup(Some(Popup::Players))], None);
    for (number, name) in (1..).zip(names) {
        screen.fill(&format!("Player {number}"), name);
    }
    screen.press("Save");
    screen.kept.session.players()
}

#[test]
fn whoever_takes_a_name_that_is_in_use_gets_the_number() {
    assert_eq!(after_typing(&["p3 "]), ["p3 2", "P2", "P3"]);
    assert_eq!(after_typing(&["Zoë", "ZOE\u{308}"]), ["Zoë", "ZOE\u{308} 2", "P3"]);
    assert_eq!(after_typing(&["P2", "P1"]), ["P2", "P1", "P3"]);
}

#[test]
fn a_stored_game_shows_its_namesakes_apart_and_keeps_them_as_typed() {
    let game = read_bytes(&faulty("one-name-twice.pipsheet")).unwrap();
    assert_eq!(game.names(), ["Kim", "kim 2"]);
    assert_eq!(game.header().saved_names(), ["Kim", "kim "]);
}

#[test]
fn a_person_keeps_the_name_that_a_bot_has_too() {
    let seats = [("", Some(Level::Expert)), ("expert", None), ("Ada", None)];
    let game = golden("kingdom-three-seats").with_sitters(&seats.map(|(name, bot)| Sitter::new(name.into(), bot)));
    assert_eq!(game.names(), ["Expert 2", "expert", "Ada"]);
    assert_eq!(Finished::of("g", &game).unwrap().names, game.names());
}
