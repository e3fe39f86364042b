//! Which seat is which, as a lobby changes.

use pipsheet::games::RULEBOOKS;
use pipsheet::live::Table;
use pipsheet::play::Command;
use pipsheet::play::bots::Level;

use super::{Host, clans, game};
use crate::support::seat;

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
