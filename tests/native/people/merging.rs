//! Two names that are one person's.

use pipsheet::play::Sitter;
use pipsheet::saves::history::Finished;
use pipsheet::saves::same_names::SameNames;
use pipsheet::saves::{Outcome, preference_key};
use pipsheet::words::Language;
use pipsheet::{msg, t};

use super::game_of;
use crate::backups::{backup_of, holding, restore};
use crate::support::golden;

fn names_in(same: &SameNames, names: [&str; 3]) -> Vec<String> {
    same.applied_to(&game_of(names, [1, 2, 3])).names
}

#[test]
fn merged_names_follow_their_person_and_can_be_separated() {
    let mut same = SameNames::default();
    same.merge("bob", "Bobby", &[]).unwrap();
    same.merge("Bobby", "Robert", &[]).unwrap();
    assert_eq!(same.merge("Robert", "Bob", &[]), Err(msg!("merge-same-name")));
    for name in ["Bob", "Bobby"] {
        assert_eq!(names_in(&same, [name, "Cy", "Di"]), ["Robert", "Cy", "Di"]);
    }
    same.separate("BOB");
    assert_eq!(names_in(&same, ["Bob", "Bobby", "Cy"]), ["Bob", "Robert", "Cy"]);
}

#[test]
fn two_who_have_met_under_any_of_their_names_are_not_merged() {
    let games = [Finished { is_bot: vec![false, false, true], ..game_of(["Ada", "Bob", "Cy"], [1, 2, 3]) }];
    let mut same = SameNames::default();
    same.merge("Bob", "Robert", &games).unwrap();
    let before = same.clone();
    for (name, into) in [("ada", "Bob"), ("Robert", "Ada")] {
        assert!(same.merge(name, into, &games).unwrap_err().text().contains("have played in the same game"));
    }
    assert_eq!(same, before);
    // The Cy whom she has met was a bot.
    assert_eq!(same.merge("Cy", "Ada", &games), Ok(()));
}

#[test]
fn two_who_meet_after_a_merge_are_apart_in_that_game() {
    let same = SameNames::read(r#"[["Bob","Robert"],["Bobby","Robert"]]"#).unwrap();
    assert_eq!(names_in(&same, ["Bob", "Robert", "Cy"]), ["Bob", "Robert", "Cy"]);
    assert_eq!(names_in(&same, ["Bob", "Bobby", "Cy"]), ["Bob", "Bobby", "Cy"]);
}

#[test]
fn a_merge_of_an_unnamed_seat_holds_in_every_language() {
    let game = golden("kingdom-three-seats").with_sitters(&["Ada", "", ""].map(|name| Sitter::new(name.into(), None)));
    let seat = |number: u8| t!("unnamed-player", number);
    let merged = || {
        let mut same = SameNames::default();
        same.merge(&seat(2), "Bo", &[]).unwrap();
        same.merge("Ada", &seat(4), &[]).unwrap();
        same.write()
    };
    let released =
        ["Player", "Spieler", "Joueur", "Jugador"].map(|word| format!(r#"[["{word} 2","Bo"],["Ada","{word} 4"]]"#));
    for stored in Language::ALL.iter().map(|language| language.during(merged)).chain(released) {
        for language in Language::ALL {
            language.during(|| {
                let mut same = SameNames::read(&stored).unwrap();
                let played = Finished::of("g", &game).unwrap();
                assert_eq!(same.applied_to(&played).names, [seat(4), "Bo".to_owned(), seat(3)], "{stored}");
                same.separate(&seat(2));
                assert_eq!(Vec::from_iter(same.pairs()), [("Ada".to_owned(), seat(4))]);
            });
        }
    }
}

#[test]
fn a_restore_keeps_the_merges_of_both_and_the_phones_where_they_differ() {
    let key = preference_key("same-names");
    let restored = |here: &str, in_backup: &str| {
        let (mut library, file) = (holding(&key, here), backup_of(&key, in_backup));
        let outcomes = [(); 2].map(|()| restore(&mut library, &file).remove(0));
        (library.read(&key).unwrap(), outcomes)
    };
    let gained = |is_whole: bool| Outcome::Merged {
        has_gained: true,
        detail: msg!("outcome-names-merged", is_whole),
        warning: None,
    };
    let (bob, both) = (r#"[["Bob","Bo"]]"#, r#"[["Bob","Bo"],["Cyd","Cy"]]"#);
    for (here, in_backup, stored, outcomes) in [
        (bob, r#"[["Cyd","Cy"]]"#, both, [gained(true), Outcome::AlreadyHere]),
        ("[]", bob, bob, [gained(true), Outcome::AlreadyHere]),
        (bob, r#"[["bob","Rob"],["Cyd","Cy"]]"#, both, [gained(false), Outcome::DiffersHere]),
        (bob, r#"[["Bo","Bob"]]"#, bob, [Outcome::AlreadyHere, Outcome::AlreadyHere]),
        ("7", bob, "7", [Outcome::UnreadableHere, Outcome::UnreadableHere]),
    ] {
        assert_eq!(restored(here, in_backup), (stored.to_owned(), outcomes), "{here} and {in_backup}");
    }
}
