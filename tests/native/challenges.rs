//! Solo games on the same dice, which friends send each other in links.

use pipsheet::play::{Caveat, Session, SharedDice};
use pipsheet::saves::Library;
use pipsheet::saves::shared_dice::Answer;

use crate::memory::Memory;
use crate::standings::{hinted, improved_in_pencil, outcome, played, played_on, store};
use crate::support::golden;

/// It scores only if `prestige_in` is one of its two rounds.
fn solo(name: &str, prestige_in: u32, ends: bool) -> Session {
    let dice = SharedDice::Daily("2027-03-01".to_owned());
    played_on(&dice, name, 2, prestige_in, ends).with_notes(|notes| notes.daily = None)
}

fn empty_library() -> Library {
    Memory::default().library()
}

fn rows(library: &Library, viewed: &Session) -> Vec<(String, Option<Caveat>)> {
    outcome(library, viewed).rows.into_iter().map(|row| (row.placing.name, row.caveat)).collect()
}

fn row(name: &str, caveat: Option<Caveat>) -> (String, Option<Caveat>) {
    (name.to_owned(), caveat)
}

#[test]
fn a_win_with_hints_says_so_whoever_took_them() {
    for (winner_is_friend, loser_is_friend) in [(true, false), (false, true)] {
        let mut library = empty_library();
        let winner = store(&mut library, hinted(solo("Bo", 1, true)), winner_is_friend);
        let loser = store(&mut library, solo("Ada", 0, true), loser_is_friend);
        let (own, score) = (if winner_is_friend { &loser } else { &winner }, winner.referee().scores()[0]);
        assert_eq!(outcome(&library, own).title, format!("Bo (assisted) wins with {score}"));
        assert_eq!(rows(&library, own), [row("Bo", Some(Caveat::Assisted)), row("Ada", None)]);
        assert!(outcome(&library, own).is_assisted);
    }
}

#[test]
fn a_win_in_pencil_says_so_until_the_refereed_game_arrives() {
    let mut library = empty_library();
    let own = store(&mut library, solo("Ada", 1, true), false);
    let theirs = solo("Bo", 0, true).with_notes(|notes| notes.origin = Some("bo".to_owned()));
    store(&mut library, improved_in_pencil(&theirs), true);
    assert!(outcome(&library, &own).title.starts_with("Bo (in pencil) wins"));
    store(&mut library, theirs, true);
    assert_eq!(rows(&library, &own), [row("Ada", None), row("Bo", None)]);
}

#[test]
fn a_reply_in_any_link_is_compared_once_however_often_it_is_opened() {
    let mut library = empty_library();
    let own = store(&mut library, solo("Ada", 0, true), false);
    let reply = store(&mut library, solo("Bo", 1, true), true);
    assert_eq!(library.compared_with(&reply), own.header().notes.id);
    library.import_game(reply.clone(), "9", || "again".to_owned()).unwrap();
    store(&mut library, solo("ada", 0, true), true);
    assert_eq!(rows(&library, &own), [row("Bo", None), row("Ada", None), row("ada 2", None)]);
    assert!(outcome(&library, &own).comparison.unwrap().text().starts_with("You have played the same dice as"));
    assert_eq!(rows(&library, &reply), [row("Bo", None)]);
}

#[test]
fn a_challenge_finds_the_players_own_game_on_its_dice_and_not_a_later_copy() {
    let mut library = empty_library();
    let theirs = store(&mut library, solo("Bo", 1, true), true);
    assert_eq!(library.answer_to(theirs.header()), None);

    store(&mut library, solo("Ada", 0, false), false);
    assert_eq!(library.answer_to(theirs.header()), Some(Answer::Begun("1".to_owned())));
    assert_eq!(library.compared_with(&theirs), None);

    let own = store(&mut library, solo("Ada", 0, true), false);
    store(&mut library, improved_in_pencil(&own), false);
    assert_eq!(library.answer_to(theirs.header()), Some(Answer::Finished("2".to_owned())));
    assert_eq!(library.answer_to(own.header()), Some(Answer::Itself("2".to_owned())));
}

#[test]
fn friends_at_ones_own_table_are_in_its_standings_and_not_beside_them_too() {
    let mut library = empty_library();
    let own = store(&mut library, played("Ada", 3, 0, true), false);
    let theirs = store(&mut library, played("Bo", 3, 2, true), true);
    assert_eq!((rows(&library, &own), library.compared_with(&theirs)), (vec![row("Ada", None)], None));
}

#[test]
fn a_seat_that_took_hints_is_marked_alone() {
    let library = empty_library();
    let game = golden("kingdom-three-seats").with_notes(|notes| notes.assisted_seats = Some(vec![3]));
    assert_eq!(outcome(&library, &game).title, "Player 3 (assisted) wins with 27");
    assert_eq!(
        Vec::from_iter(rows(&library, &game).into_iter().map(|row| row.1)),
        [Some(Caveat::Assisted), None, None]
    );
}
