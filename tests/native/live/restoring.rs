//! A server that goes back to a backup, and what its phones make of that. A clone of a `Host` is its backup.

use pipsheet::games::{GAMES, RULEBOOKS};
use pipsheet::live::{Kept, Phone, Table, set_aside};
use pipsheet::play::{Actor, Command, Session};
use pipsheet::saves::history::{Finished, without_copies};
use pipsheet::saves::{Library, game_key};
use serde_json::json;

use super::{Host, ROLL, UNDO, clans, game, tap};
use crate::memory::Memory;
use crate::support::{Driven, notation, read_text};

const ID: &str = "live-table";

/// As the release before digests stored it.
fn without_digest(phone: &Phone) -> Phone {
    let mut kept = json!(phone.kept());
    kept["ledger"].as_object_mut().unwrap().remove("digest").unwrap();
    Phone::restored(phone.confirmed().session().clone(), Some(serde_json::from_value::<Kept>(kept).unwrap()))
}

/// Today's phone, the earlier release's, and one that has only the game, as from a backup of its own.
fn each_kind(host: &Host) -> [Phone; 3] {
    [host.phone(2), without_digest(&host.phone(2)), Phone::restored(host.table.session().clone(), None)]
}

fn moves(game: Option<Session>) -> Option<String> {
    game.map(|game| notation(&game).join(", "))
}

fn library_with(own_game: &Session, table: &Table) -> (Library, String) {
    let mut library = Library::new(Box::new(Memory::default()), GAMES);
    library.write(&game_key(ID), &own_game.compact());
    let id = set_aside(&mut library, ID, own_game.clone(), "now", || "own".to_owned());
    library.write(&game_key(ID), &table.session().compact());
    (library, id)
}

fn history(library: &Library) -> Vec<Finished> {
    let finished = |id: &str| Finished::of(id, &library.open_game(id, RULEBOOKS)?.ok()?);
    without_copies(library.games_that(|_| true).iter().filter_map(|game| finished(&game.id)).collect())
}

#[test]
fn a_phone_keeps_its_game_whether_the_server_is_behind_it_level_or_past_it() {
    for since in ["", "3 set gold 1, 3 set gold 2", "3 set gold 1, 3 set gold 2, 3 set gold 3"] {
        let mut host = Host::new(&clans(""));
        let mut restored = host.clone();
        host.play_all("2 set glory 1, 2 set glory 2");
        restored.play_all(since);
        assert_ne!(host.table.ledger().seen(), restored.table.ledger().seen());
        for mut phone in each_kind(&host) {
            assert_eq!(moves(phone.rejoin(&restored.journal).unwrap()), Some(host.moves()), "{since}");
            assert_eq!(phone.confirmed().arranged_ledger(), restored.table.arranged_ledger());
            assert_eq!(phone.confirmed().session().compact(), restored.table.session().compact());
        }
    }
}

#[test]
fn a_digest_covers_all_that_went_before() {
    let [one, other] = ["2 set glory 1", "2 set glory 2"].map(|first| {
        let mut host = Host::new(&clans(""));
        host.play_all(first);
        host.ask(2, UNDO).unwrap();
        host.play_all("3 set gold 1");
        let folded = Table::of_journal(&host.journal, RULEBOOKS).unwrap();
        assert_eq!(folded.ledger().seen(), host.table.ledger().seen());
        folded
    });
    assert_eq!(one.session().compact(), other.session().compact());
    assert_ne!(one.ledger().seen(), other.ledger().seen());
}

#[test]
fn a_phone_that_was_only_away_keeps_no_copy_even_of_a_move_that_has_been_undone() {
    let mut host = Host::new(&clans(""));
    host.play_all("3 set gold 1");
    let phones = each_kind(&host);
    host.ask(3, UNDO).unwrap();
    host.play_all("1 set gold 2");
    for mut phone in phones {
        let has_queued = phone.ask(tap("2 set glory 1"), "a".into()).is_ok();
        assert_eq!(moves(phone.rejoin(&host.journal).unwrap()), None);
        assert_eq!(phone.queue().len(), usize::from(has_queued));
    }
}

#[test]
fn a_tap_from_the_other_history_stays_in_the_copy_and_is_never_sent() {
    let mut host = Host::new(&clans(""));
    let restored = host.clone();
    host.play_all("2 set glory 1");
    let mut phone = host.phone(2);
    phone.ask(tap("2 set glory 2"), "a".into()).map(drop).unwrap();
    assert_eq!(moves(phone.rejoin(&restored.journal).unwrap()).unwrap(), "2 set glory 1, 2 set glory 2");
    assert_eq!(phone.next_to_send(), None);
}

#[test]
fn history_keeps_the_ending_that_the_server_lost_and_counts_a_second_only_if_it_differs() {
    for (again, count) in [("", 1), ("2 set glory 1, end", 1), ("3 set glory 5, end", 2)] {
        let mut host = Host::new(&game("monster-lands", "pencil", 3, ""));
        let mut restored = host.clone();
        host.play_all("2 set glory 1, end");
        restored.moment.seed = Some("a new secret".to_owned());
        restored.play_all(again);
        let (mut library, _) = library_with(host.table.session(), &restored.table);
        library.write(&game_key("from-a-backup"), &host.table.session().compact());
        let history = history(&library);
        assert_eq!(history.len(), count, "{again}");
        assert!(history.iter().any(|played| played.scores == host.table.session().referee().scores()));
    }
}

#[test]
fn an_unfinished_copy_is_an_ordinary_game_and_two_tabs_keep_one() {
    let mut host = Host::new(&clans(""));
    host.moment.at = "2027-01-02T00:00:00.000Z".to_owned();
    host.play_all("1 set gold 1");
    let restored = host.clone();
    host.moment.at = "2027-01-03T00:00:00.000Z".to_owned();
    host.play_all("2 set glory 1");
    let (mut library, id) = library_with(host.table.session(), &restored.table);
    assert_eq!(library.games_that(|_| true)[0].id, ID, "Continue leads to the table");
    let copy = library.open_game(&id, RULEBOOKS).unwrap().unwrap();
    assert!(copy.header().notes.live.is_none() && copy.header().notes.seed.is_some());
    assert!(copy.header().is_copy_of(restored.table.session().header()));
    assert_eq!(set_aside(&mut library, ID, host.table.session().clone(), "now", || "second".to_owned()), id);
}

#[test]
fn the_end_tells_every_seed_and_they_give_the_games_dice_again() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 1, ""));
    (0..3).for_each(|_| host.ask(1, ROLL).unwrap());
    host.moment.earlier_seeds = vec![format!("{} a secret", host.table.settled_dice())];
    host.moment.seed = Some("a new secret".to_owned());
    (0..3).for_each(|_| host.ask(1, ROLL).unwrap());
    assert!(!json!(host.journal).to_string().contains("secret"));
    host.play_all("end");

    let stored = read_text(&Table::of_journal(&host.journal, RULEBOOKS).unwrap().session().compact()).unwrap();
    assert_eq!(stored.header().notes.earlier_seeds, Some(vec!["6 a secret".to_owned()]));
    let mut again = stored.up_to(0).unwrap().branch().unwrap();
    (0..6).for_each(|_| _ = again.apply(Actor::Person, Command::Roll, None).unwrap());
    assert_eq!(notation(&again), notation(&stored)[..6]);
}
