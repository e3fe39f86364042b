//! Who won at a table with no server.

use pipsheet::games::kingdom::{GAME, RULEBOOK};
use pipsheet::play::{Header, Mode, Session};
use pipsheet::saves::Library;
use pipsheet::saves::shared_dice::Standings;

use crate::library::Memory;
use crate::support::Driven;
use crate::table_codes::{CODE, table};

/// Someone who buys a step of Prestige in one round, and otherwise does as little as they can.
fn played(name: &str, rounds: u32, prestige_in: u32, ends: bool) -> Session {
    let dice = table(CODE);
    let mut session =
        Session::new(&RULEBOOK, Header::on_shared_dice(&GAME, &dice, Mode::Rules, name.to_owned())).unwrap();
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

fn store(library: &mut Library, session: Session, from_link: bool) {
    let id = library.keys().len().to_string();
    library.add_game(session.with_notes(|notes| notes.from_link = from_link.then_some(true)), &id, || id.clone());
}

fn rows(library: &Library, viewed: &Session) -> (u32, Vec<(String, i32, bool)>) {
    let Standings { last_round, rivals } = Standings::at_table_of(viewed, library).unwrap();
    (last_round, rivals.into_iter().map(|rival| (rival.name, rival.score, rival.is_final)).collect())
}

#[test]
fn friends_games_are_cut_to_the_earliest_ending_and_are_never_taken_for_ones_own() {
    let (mut library, own) = (Memory::holding(usize::MAX).library(), played("Ada", 5, 4, true));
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
        (Memory::holding(usize::MAX).library(), played("Ada", 2, 1, true), played("Bo", 0, 0, false));
    ["roll 1 2", "end", "1 done"].into_iter().for_each(|mv| cheat.play(mv).unwrap());
    store(&mut library, own.clone(), false);
    store(&mut library, cheat, true);
    assert_eq!(rows(&library, &own), (2, vec![("Ada".to_owned(), 2, true)]));
}
