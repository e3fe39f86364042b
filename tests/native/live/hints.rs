//! Who may have help, and whom it marks.

use pipsheet::games::RULEBOOKS;
use pipsheet::live::{Fault, PhoneId, Request, Table};
use pipsheet::play::Command::{self, AllowHints, TakeHint, TakeHintFor};
use pipsheet::play::LiveCode;
use pipsheet::play::bots::Level;

use super::{Host, fight, game};
use crate::support::{Driven, read_text, seat};

/// Each seat's mark, as a phone has it that folds the journal and stores the game.
fn marks(host: &Host) -> Vec<bool> {
    let stored = read_text(&Table::of_journal(&host.journal, RULEBOOKS).unwrap().session().compact()).unwrap();
    (1..=stored.players().len() as u8).map(|number| stored.header().is_seat_assisted(seat(number))).collect()
}

fn rivals_with_hints() -> Host {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, ""));
    host.ask(1, AllowHints(true)).unwrap();
    host
}

#[test]
fn rivals_have_no_hints_until_the_host_allows_them() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, ""));
    for (phone, command) in [(1, TakeHint), (2, TakeHint), (2, TakeHintFor(seat(2))), (2, AllowHints(true))] {
        assert_eq!(host.ask(phone, command.clone()), Err(Fault::Forbidden), "{command:?}");
    }
    assert_eq!(marks(&host), [false; 3]);
    host.ask(1, AllowHints(true)).unwrap();
    host.ask(2, TakeHint).unwrap();
    host.ask(1, AllowHints(false)).unwrap();
    assert_eq!(marks(&host), [false, true, false]);
    assert!(host.phone(2).ask(TakeHint, "again".into()).is_err(), "a mark is no licence");
}

#[test]
fn a_hint_marks_its_own_seat_of_a_shared_phone_and_never_a_rivals() {
    let mut host = rivals_with_hints();
    host.ask(2, Command::AddSeat("Kid".into(), None)).unwrap();
    assert_eq!(host.ask(2, TakeHintFor(seat(1))), Err(Fault::Forbidden));
    host.ask(2, TakeHintFor(seat(4))).unwrap();
    assert_eq!(marks(&host), [false, false, false, true]);

    // A second rival's hint is sent, although the game has a mark already.
    let mut phone = host.phone(3);
    phone.ask(TakeHintFor(seat(3)), "a".into()).map(drop).unwrap();
    phone.ask(TakeHintFor(seat(3)), "b".into()).map(drop).unwrap();
    assert!(matches!(phone.queue(), [Request { ask: TakeHintFor(_), .. }]));
}

#[test]
fn a_mark_moves_up_with_its_seat_and_a_rematch_starts_with_none() {
    let mut host = rivals_with_hints();
    [2, 3].into_iter().for_each(|phone| host.ask(phone, TakeHint).unwrap());
    host.ask(1, Command::RemoveSeat(seat(2))).unwrap();
    assert_eq!(marks(&host), [false, true]);

    let opening = host.table.opening_of_rematch(LiveCode::new(8), &host.moment).unwrap();
    let next = Table::of_journal(&[opening], RULEBOOKS).unwrap();
    assert!(next.gives_hints() && !next.session().header().is_assisted());
}

#[test]
fn going_on_from_a_bots_moves_marks_only_that_seat() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, "1 start 1, 2 start 2"));
    host.ask(1, Command::SeatBot(seat(2), Some(Level::Expert))).unwrap();
    host.ask(1, Command::SeatBot(seat(2), None)).unwrap();
    host.journal.extend(host.table.seat(PhoneId(2), Some(2), "", &host.moment));
    assert_eq!(marks(&host), [false, true, false]);
}

#[test]
fn a_party_has_hints_unasked_and_is_marked_as_one() {
    let mut host = Host::new(&fight(""));
    host.ask(2, TakeHintFor(seat(2))).unwrap();
    assert_eq!(marks(&host), [true; 3]);
}
