//! A game that came in a link is someone else's record.

use pipsheet::games::GAMES;
use pipsheet::games::kingdom::scene::InPencil;
use pipsheet::play::bots::Level;
use pipsheet::play::{Actor, Command, MoveError, Session};
use pipsheet::saves::read_header;
use pipsheet::scene::Views;
use serde_json::Value;

use crate::scenes::screen::Screen;
use crate::standings::played;
use crate::support::{Driven, golden, read_text, seat};

fn received(session: Session) -> Session {
    session.with_notes(|notes| notes.from_link = Some(true))
}

/// The one that release 0e56228 stored.
fn released() -> Session {
    let stored: Value = serde_json::from_str(include_str!("../released/0e56228.storage.json")).unwrap();
    read_text(stored["pipsheet:game:b01a747c26af65d9"].as_str().unwrap()).unwrap()
}

#[test]
fn nothing_that_a_person_or_a_bot_asks_changes_it() {
    let commands = [
        Command::Undo(seat(1)),
        Command::Redo,
        Command::Roll,
        Command::Tap(vec!["end".to_owned()]),
        Command::RenameSeat(seat(1), "Me".to_owned()),
        Command::SeatBot(seat(1), Some(Level::Expert)),
        Command::TakeHint,
        Command::UseRealDice(true),
        Command::EndInRound(1),
        Command::TakeBackEnd,
    ];
    let others = ["drophammers-win", "monster-lands-five-clans", "kingdom-designers-sheet"].map(golden);
    let at_a_table = [played("Bo", 3, 2, true), played("Bo", 3, 2, false)];
    for mut game in others.into_iter().chain(at_a_table).map(received).chain([released()]) {
        let before = game.compact();
        for command in &commands {
            for actor in [Actor::Person, Actor::Bot] {
                assert_eq!(game.apply(actor, command.clone(), Some("now")), Err(MoveError::READ_ONLY));
            }
        }
        assert_eq!((game.compact(), game.continue_in_pencil()), (before, None));
    }
}

#[test]
fn it_can_be_given_a_title_and_still_says_whose_it_is() {
    let mut game = received(played("Bo", 3, 2, true));
    game.apply(Actor::Person, Command::RenameGame("Friday".to_owned()), None).unwrap();
    assert_eq!(game.header().title(), "Friday");
    assert_eq!(game.header().sender().unwrap().text(), "\u{2068}Bo\u{2069}'s sheet · Read-only");
    assert!(released().header().sender().unwrap().text().starts_with("The game of \u{2068}Player 1"));
    assert_eq!(played("Ada", 1, 0, true).header().sender(), None);
}

#[test]
fn it_is_never_offered_to_be_continued() {
    let is_offered = |game: Session| read_header(&game.compact(), GAMES).unwrap().can_be_continued();
    assert!(is_offered(played("Bo", 2, 0, false)));
    assert!(!is_offered(received(played("Bo", 2, 0, false))));
}

#[test]
fn playing_on_from_it_makes_an_assisted_game_of_ones_own() {
    let mut own = received(golden("drophammers-mid-round")).branch().unwrap();
    assert!(own.header().is_assisted());
    own.apply(Actor::Person, Command::Undo(seat(1)), None).unwrap();
}

#[test]
fn its_screen_invites_nothing_and_a_tap_says_why() {
    let in_pencil = golden("kingdom-designers-sheet").with_notes(|notes| notes.real_dice = Some(true));
    let mut screen = Screen::new(Views::of::<InPencil>(), received(in_pencil));
    assert_eq!((screen.with_class("undo").len(), screen.with_class("face-pad").len()), (0, 0));
    assert_eq!(screen.read("prompt"), MoveError::READ_ONLY.to_string());
    screen.tap("farm.4");
    assert_eq!(screen.notice(), MoveError::READ_ONLY.to_string());
}
