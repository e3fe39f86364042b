//! Who won at a table with no server.

use pipsheet::games::kingdom::rules::Kingdom;
use pipsheet::games::kingdom::sheet::breakdown;
use pipsheet::games::kingdom::{GAME, RULEBOOK};
use pipsheet::play::{Caveat, Command, Header, Mode, Session, SharedDice};
use pipsheet::saves::Library;
use pipsheet::saves::shared_dice::{Outcome, Standings};

use crate::memory::Memory;
use crate::support::{Driven, seat};
use crate::table_codes::{CODE, table};

/// Someone who buys a step of Prestige in one round, and otherwise does as little as they can.
pub fn played(name: &str, rounds: u32, prestige_in: u32, ends: bool) -> Session {
    played_on(&table(CODE), name, rounds, prestige_in, ends)
}

pub fn played_on(dice: &SharedDice, name: &str, rounds: u32, prestige_in: u32, ends: bool) -> Session {
    let mut session =
        Session::new(&RULEBOOK, Header::on_shared_dice(&GAME, dice, Mode::Rules, name.to_owned())).unwrap();
    session.play("1 start 1").unwrap();
    for round in 1..=rounds {
        session.roll().unwrap();
        (round == prestige_in).then(|| session.play("1 research prestige").unwrap());
        (round == rounds && ends).then(|| session.play("end").unwrap());
        while session.play("1 done").is_err() {
            session.play(&session.referee().legal()[0]).unwrap();
        }
    }
    session
}

/// Each game is stored later than the last. It is given back as it was stored.
pub fn store(library: &mut Library, session: Session, from_link: bool) -> Session {
    let id = library.keys().len().to_string();
    let session = session.into_copy().with_notes(|notes| notes.from_link = from_link.then_some(true));
    library.add_game(session, &id, || id.clone());
    library.open_game(&id, &[&RULEBOOK]).unwrap().unwrap()
}

pub fn hinted(mut session: Session) -> Session {
    session.command(Command::TakeHint).unwrap();
    session
}

/// A finished copy, in which its player has given themselves all the Prestige that there is.
pub fn improved_in_pencil(session: &Session) -> Session {
    let mut copy = session.continue_in_pencil().unwrap();
    copy.play("1 set tech.prestige 5").unwrap();
    (!copy.referee().is_over()).then(|| copy.play("end").unwrap());
    assert!(copy.referee().scores() > session.referee().scores());
    copy
}

pub fn outcome(library: &Library, viewed: &Session) -> Outcome {
    let breakdown_of = |session: &Session| Some(breakdown(&session.marks::<Kingdom>()?.0));
    Outcome::of(viewed, &breakdown_of(viewed).unwrap(), breakdown_of, library)
}

fn rows(library: &Library, viewed: &Session) -> (u32, Vec<(String, i32, bool)>) {
    let Standings { last_round, rivals, .. } = Standings::at_table_of(viewed, library).unwrap();
    (last_round, rivals.into_iter().map(|rival| (rival.name, rival.score, rival.is_final)).collect())
}

#[test]
fn friends_games_are_cut_to_the_earliest_ending_and_are_never_taken_for_ones_own() {
    let (mut library, own) = (Memory::default().library(), played("Ada", 5, 4, true));
    store(&mut library, played("Bo", 3, 2, true), true);
    assert_eq!(library.own_game_on(&GAME, &table(CODE)), None);

    store(&mut library, own.clone(), false);
    store(&mut library, played("Cy", 2, 1, false), true);
    let row = |name: &str, score, is_final| (name.to_owned(), score, is_final);
    assert_eq!(rows(&library, &own), (3, vec![row("Cy", 2, false), row("Bo", 2, true), row("Ada", 0, true)]));
    assert_eq!(own.referee().scores(), [5]);
}

#[test]
fn a_game_that_claims_the_code_with_other_dice_is_left_out() {
    let (mut library, own, mut cheat) =
        (Memory::default().library(), played("Ada", 2, 1, true), played("Bo", 0, 0, false));
    ["roll 1 2", "end", "1 done"].into_iter().for_each(|mv| cheat.play(mv).unwrap());
    store(&mut library, own.clone(), false);
    store(&mut library, cheat, true);
    assert_eq!(rows(&library, &own), (2, vec![("Ada".to_owned(), 2, true)]));
}

#[test]
fn a_sheet_that_went_past_the_ending_has_one_score_in_its_results() {
    let mut library = Memory::default().library();
    let own = store(&mut library, played("Ada", 5, 4, true), false);
    assert_eq!(outcome(&library, &own).title, "Ada scored 5");

    store(&mut library, played("Bo", 3, 2, true), true);
    let Outcome { title, rows: shown, .. } = outcome(&library, &own);
    assert_eq!((title.as_str(), shown.len(), shown[0].placing.total), ("Ada scored 0", 1, 0));
    assert_eq!(shown[0].placing.points.iter().sum::<i32>(), 0);
    assert_eq!(rows(&library, &own).1[1], ("Ada".to_owned(), 0, true));
}

#[test]
fn an_assisted_sheet_says_so_in_its_row_and_in_the_verdict() {
    let mut library = Memory::default().library();
    let own = store(&mut library, played("Ada", 3, 0, true), false);
    store(&mut library, hinted(played("Bo", 3, 2, true)), true);
    let standings = Standings::at_table_of(&own, &library).unwrap();
    assert_eq!(standings.verdict().unwrap().text(), "Bo (assisted) wins with 2");
    assert_eq!(Vec::from_iter(standings.rivals.iter().map(|rival| rival.caveat)), [Some(Caveat::Assisted), None]);
}

#[test]
fn a_copy_in_pencil_changes_nobodys_standing() {
    let mut library = Memory::default().library();
    let (own, theirs) = (store(&mut library, played("Ada", 3, 0, true), false), played("Bo", 3, 2, true));
    let theirs = store(&mut library, theirs, true).with_notes(|notes| notes.from_link = None);
    let before = rows(&library, &own);
    let copy = store(&mut library, improved_in_pencil(&own), false);
    store(&mut library, improved_in_pencil(&theirs), true);
    assert_eq!(rows(&library, &copy), before);
    assert_eq!([&own, &copy].map(|game| Standings::at_table_of(game, &library).unwrap().has_other_copy), [false, true]);
}

#[test]
fn a_friends_sheet_that_a_release_let_be_undone_is_put_right_by_scanning_it_again() {
    let mut library = Memory::default().library();
    let own = store(&mut library, played("Ada", 3, 0, true), false);
    let mut theirs = store(&mut library, played("Bo", 3, 3, true), true);
    let before = rows(&library, &own);
    while theirs.referee().scores() != [0] {
        theirs.undo(seat(1)).unwrap();
    }
    store(&mut library, theirs, true);
    assert_eq!(rows(&library, &own), before);
}

#[test]
fn namesakes_and_unnamed_friends_are_told_apart() {
    let mut library = Memory::default().library();
    let own = store(&mut library, played("Kim", 1, 0, true), false);
    ["", "kim"].into_iter().for_each(|name| drop(store(&mut library, played(name, 1, 0, true), true)));
    assert_eq!(Vec::from_iter(rows(&library, &own).1.into_iter().map(|row| row.0)), ["Kim", "kim 2", "Player 3"]);
}
