//! What a player has put in towards a move that is yet to be played.

use pipsheet::play::{Actor, Command, LONGEST_DRAFT, Session};
use pipsheet::saves::{Imported, Outcome, game_key};

use crate::backups::{backup_of, empty, restore, stored};
use crate::support::{Driven, kingdom, read_text, seat};

const MOVES: &str = "1 start 1, roll 1 2, 1 hire A";

fn keep(game: &mut Session, draft: &str) -> bool {
    game.apply(Actor::Person, Command::KeepDraft(Some(draft.to_owned())), Some("later")).is_ok()
}

fn draft(game: &Session) -> Option<&str> {
    game.header().notes.draft.as_deref()
}

#[test]
fn a_draft_is_no_play_and_outlasts_undo_and_a_reload() {
    let mut game = kingdom(1, MOVES);
    game.undo(seat(1));
    assert!(keep(&mut game, "typed") && game.can_redo() && game.header().notes.updated.is_none());
    game.undo(seat(1));
    assert_eq!(draft(&read_text(&game.compact()).unwrap()), Some("typed"));
}

#[test]
fn a_draft_has_a_limit() {
    let mut game = kingdom(1, MOVES);
    assert_eq!([LONGEST_DRAFT, LONGEST_DRAFT + 1].map(|bytes| keep(&mut game, &"x".repeat(bytes))), [true, false]);
    assert_eq!(draft(&game).map(str::len), Some(LONGEST_DRAFT));
}

#[test]
fn a_draft_goes_into_no_other_game_and_to_nobody_else() {
    let mut game = kingdom(1, MOVES);
    keep(&mut game, "typed");
    let others = [game.rematch(), game.branch(), game.taken_up_by("Bo".into(), "today"), game.continue_in_pencil()];
    assert!(others.into_iter().map(Option::unwrap).chain([game.for_others()]).all(|other| draft(&other).is_none()));
}

#[test]
fn a_draft_does_not_make_it_another_game() {
    let mut library = empty();
    let id = library.add_game(kingdom(1, MOVES), "now", || "g".to_owned());
    let mut game = stored(&library, &id);
    keep(&mut game, "typed");
    assert_eq!(restore(&mut library, backup_of(&game_key(&id), &game.compact())), [Outcome::AlreadyHere]);
    assert_eq!(library.import_game(game, "now", || "h".to_owned()), Ok(Imported::AlreadyHere(id)));
}
