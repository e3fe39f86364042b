//! The id that every copy of a game keeps.

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Moment, Table, Terms};
use pipsheet::play::bots::Level;
use pipsheet::play::{Command, LiveCode, Session};
use pipsheet::saves::history::{Finished, without_copies};
use pipsheet::saves::{Imported, Library};
use serde_json::{Value, json};

use crate::backups::{empty, stored};
use crate::support::{Driven, open, read_text, save, seat, with};

const MOVES: [&str; 4] = ["1 start 3", "roll 1 2", "end", "1 done"];

/// As a release without origins stored it.
fn old_save(mode: &str, moves: &[&str], created: &str) -> Value {
    with(with(save("kingdom-dice", mode, 1, moves), "seed", json!("s")), "created", json!(created))
}

/// Stores it as the page does, and reads it back.
fn added(library: &mut Library, session: Session) -> Session {
    let random = format!("random-{}", library.keys().len());
    let id = library.add_game(session.into_copy(), &random, || random.clone());
    stored(library, &id)
}

fn counted(games: &[Session]) -> usize {
    without_copies(games.iter().map(|game| Finished::of("id", game).unwrap()).collect()).len()
}

#[test]
fn every_copy_keeps_the_origin_and_every_new_game_gets_its_own() {
    let library = &mut empty();
    let new = added(library, open(&save("kingdom-dice", "rules", 1, &MOVES[..2])));
    for game in [new, open(&old_save("rules", &MOVES[..2], "1"))] {
        let (origin, mut changed) = (game.header().origin(), game.clone());
        changed.command(Command::SeatBot(seat(1), Some(Level::Casual))).unwrap();
        changed.command(Command::RenameSeat(seat(1), "Bo".into())).unwrap();
        let opening = Table::opening(game.clone(), LiveCode::new(7), &Terms::default(), &Moment::default());
        let at_table = Table::of_journal(&[opening], RULEBOOKS).unwrap().into_session();
        for copy in [read_text(&game.export()).unwrap(), game.continue_in_pencil().unwrap(), changed, at_table] {
            assert_eq!(added(library, copy).header().origin(), origin);
        }
        for other in [game.rematch(), game.branch(), game.taken_up_by("P1".into(), "today")] {
            assert_ne!(added(library, other.unwrap()).header().origin(), origin);
        }
    }
}

#[test]
fn the_origin_alone_says_whether_two_games_are_one() {
    let game = |origin: &str, created| open(&with(old_save("rules", &MOVES, created), "origin", json!(origin)));
    assert_eq!([counted(&[game("a", "1"), game("a", "2")]), counted(&[game("a", "1"), game("b", "1")])], [1, 2]);

    let (mut library, mut ids) = (empty(), 0..);
    let imports = [game("a", "1"), game("a", "2"), game("b", "1")]
        .map(|game| library.import_game(game, "now", || ids.next().unwrap().to_string()).unwrap());
    assert!(matches!(imports, [Imported::Added(_), Imported::AlreadyHere(_), Imported::Added(_)]));
}

#[test]
fn a_derived_origin_is_not_written_by_opening_and_is_that_of_the_first_players() {
    let game = open(&old_save("rules", &MOVES, "1"));
    let renamed = with(with(old_save("rules", &MOVES, "1"), "players", json!(["Bo"])), "first_players", json!(["P1"]));
    assert!(!game.compact().contains("origin"));
    assert_eq!(open(&renamed).header().origin(), game.header().origin());
}

#[test]
fn an_old_copy_in_pencil_still_counts_with_its_game_once_that_has_been_renamed() {
    let mut game = open(&old_save("rules", &MOVES, "1"));
    game.command(Command::RenameSeat(seat(1), "Bo".into())).unwrap();
    assert_eq!(counted(&[game, open(&old_save("pencil", &["roll 1 2", "end"], "2"))]), 1);
}
