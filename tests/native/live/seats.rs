//! Which seat is which, as a lobby changes.

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Fault, PhoneId, Table, Terms};
use pipsheet::play::bots::Level;
use pipsheet::play::{Command, LiveCode};
use serde_json::json;

use super::{Host, clans, game, play};
use crate::support::{seat, with};

#[test]
fn a_seat_keeps_its_id_through_other_changes_and_a_new_seat_never_has_it() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, ""));
    let (mut behind, ids) = (host.table.clone(), host.table.seat_ids().to_vec());
    for command in [
        Command::RenameSeat(seat(2), "Bo".into()),
        Command::RemoveSeat(seat(1)),
        Command::SeatBot(seat(1), Some(Level::Casual)),
        Command::RemoveSeat(seat(2)),
        Command::AddSeat("P3".into(), None),
    ] {
        host.ask(1, command).unwrap();
    }
    behind.fold(&host.journal[behind.ledger().seq as usize..]).unwrap();
    let is_bo_and_a_newcomer =
        |table: &Table| matches!(table.seat_ids(), [bo, new] if *bo == ids[1] && !ids.contains(new));
    assert!(
        [host.table, behind, Table::of_journal(&host.journal, RULEBOOKS).unwrap()].iter().all(is_bo_and_a_newcomer)
    );
}

#[test]
fn the_spare_seat_that_replaces_a_removed_one_is_another_seat() {
    let mut host = Host::new(&clans(""));
    let ids = host.table.seat_ids().to_vec();
    [3, 2].into_iter().for_each(|number| host.ask(1, Command::RemoveSeat(seat(number))).unwrap());
    assert!(matches!(host.table.seat_ids(), [first, spare] if *first == ids[0] && !ids.contains(spare)));
}

#[test]
fn a_command_for_a_seat_is_stale_once_another_phone_has_moved_the_seats_up() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 2, ""));
    ["Cy", "Di"].into_iter().for_each(|name| host.ask(2, Command::AddSeat(name.into(), None)).unwrap());
    let seen = host.seq();
    host.ask(1, Command::RemoveSeat(seat(2))).unwrap();
    for meant_for_cy in [Command::RenameSeat(seat(3), "Cyd".into()), Command::SeatBot(seat(3), None), play("3 start 1")]
    {
        assert_eq!(host.ask_after(2, seen, meant_for_cy.clone()), Err(Fault::Stale), "{meant_for_cy:?}");
    }
    // The host had its own removal in view.
    host.ask_after(1, seen, Command::RenameSeat(seat(2), "Cyd".into())).unwrap();
    assert_eq!(host.table.session().players(), ["P1", "Cyd", "Di"]);
}

#[test]
fn leaving_the_lobby_makes_a_seats_command_stale_only_if_it_drops_a_spare_seat() {
    for (players, answer) in [(["", "Bo", "Cy"], Err(Fault::Stale)), (["Al", "Bo", "Cy"], Ok(()))] {
        let mut host = Host::unseated(&with(clans(""), "players", json!(players)), true, "");
        [2, 3].into_iter().for_each(|number| drop(host.table.seat(PhoneId(2), Some(number), "", &host.moment)));
        let seen = host.seq();
        host.ask(1, Command::LeaveLobby).unwrap();
        assert_eq!(host.ask_after(2, seen, Command::RenameSeat(seat(2), "Bob".into())), answer);
    }
}

#[test]
fn whoever_sits_down_under_a_name_that_is_taken_gets_a_number() {
    let mut host = Host::unseated(&with(game("kingdom-dice", "rules", 1, ""), "players", json!(["Ada"])), true, "");
    host.table.seat(PhoneId(1), Some(1), "Ada", &host.moment).unwrap();
    host.table.seat(PhoneId(2), None, "ada ", &host.moment).unwrap();
    host.ask(2, Command::AddSeat("ADA".into(), None)).unwrap();
    let names = host.table.arrangement().seats.into_iter().map(|sitter| sitter.name);
    assert_eq!(names.collect::<Vec<_>>(), ["Ada", "ada 2", "ADA 3"]);
}

#[test]
fn a_finished_game_keeps_its_date_through_a_new_name_and_a_rematch() {
    let mut host = Host::new(&game("kingdom-dice", "pencil", 2, ""));
    host.play_all("end");
    let ended = host.moment.at.clone();
    host.moment.at = "2027-06-01T00:00:00.000Z".to_owned();
    host.ask(2, Command::RenameSeat(seat(2), "Bo".into())).unwrap();
    host.ask(2, Command::OpenRematch).unwrap();
    let reopened = Table::opening(host.table.session().clone(), LiveCode::new(8), &Terms::default(), &host.moment);
    let [refolded, reopened] =
        [&host.journal[..], &[reopened]].map(|journal| Table::of_journal(journal, RULEBOOKS).unwrap());
    for table in [host.table, refolded, reopened] {
        assert_eq!(table.session().header().notes.updated.as_ref(), Some(&ended));
    }
}
