//! A tap that would end a live table's game asks first.

use pipsheet::games::{drophammers, kingdom, monster_lands};
use pipsheet::play::Command;
use pipsheet::scene::{Intent, Popup, Views};

use super::kingdom::refereed;
use super::screen::Screen;
use crate::support::{after, notation, open, save, seat};

const QUESTION: &str = "End the game for everyone?";

fn in_pencil() -> Screen {
    Screen::new(Views::of::<kingdom::scene::InPencil>(), open(&save("kingdom-dice", "pencil", 2, &[])))
}

/// The host's phone, and the move that is about to end each kind of game.
fn endings() -> Vec<(Screen, &'static str)> {
    let whole = after("monster-lands-five-clans", usize::MAX);
    let last_round = whole.up_to(notation(&whole).iter().rposition(|mv| *mv == "next").unwrap()).unwrap();
    let endings = [
        (in_pencil(), "end"),
        (refereed(2, "1 start 3, 2 start 4, roll 1 2, 1 done, 2 done"), "end"),
        (Screen::new(Views::of::<drophammers::scene::Refereed>(), after("drophammers-win", 23)), "quit"),
        (Screen::new(Views::of::<monster_lands::scene::Refereed>(), last_round), "next"),
    ];
    endings.into_iter().map(|(screen, mv)| (screen.holding_seat(1), mv)).collect()
}

#[test]
fn nothing_ends_until_it_is_confirmed() {
    for (mut screen, mv) in endings() {
        let before = screen.kept.session.clone();
        screen.act(vec![Intent::play([mv])], None);
        assert_eq!(screen.title().as_deref(), Some(QUESTION), "{mv}");
        screen.press("Not yet");
        assert_eq!((screen.view().popup, &screen.kept.session), (None, &before));

        screen.act(vec![Intent::play([mv])], None);
        screen.press("End the game");
        assert!(screen.kept.session.referee().is_over(), "{mv}");
    }
}

#[test]
fn nothing_is_asked_where_undo_would_do() {
    let mut screen = in_pencil();
    screen.act(vec![Intent::play(["end"])], None);
    assert_eq!(screen.view().popup, Some(Popup::Results));

    let mut screen = refereed(2, "1 start 3, 2 start 4, roll 1 2").holding_seat(1);
    screen.act(vec![Intent::play(["end"])], None);
    assert_eq!((screen.view().popup, screen.last_move()), (None, "end"));
}

#[test]
fn the_question_closes_when_a_friend_takes_back_what_it_rested_on() {
    let mut screen = refereed(2, "1 start 3, 2 start 4, roll 1 2, 1 done, 2 done").holding_seat(1);
    screen.act(vec![Intent::play(["end"])], None);
    screen.elsewhere(Command::Undo(seat(2)));
    assert_eq!(screen.title(), None);
    assert_eq!(screen.notice(), "The game has changed meanwhile, so nothing was ended.");
}
