//! Who may do what, what is stale, and what stays secret.

use pipsheet::games::{LIVE_BOTS, RULEBOOKS};
use pipsheet::live::{Fault, PhoneId, Table};
use pipsheet::play::Command;
use pipsheet::play::bots::Level;
use serde_json::json;

use super::{Host, ROLL, clans, fight, game, play, tap, with_real_dice};
use crate::support::{Driven, seat, with};

const WATCHER: u32 = 9;

fn vacate(number: u8, bot: Option<Level>) -> Command {
    Command::SeatBot(seat(number), bot)
}

#[test]
fn a_key_plays_only_its_own_seats_and_only_the_host_ends_the_game() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 2, ""));
    let smuggled = Command::Tap(vec!["2 start 1".to_owned(), "1 start 1".to_owned()]);
    for (phone, ask) in
        [(2, play("1 start 3")), (1, play(" 2  START 3")), (2, smuggled), (2, play("end")), (WATCHER, ROLL)]
    {
        assert_eq!(host.ask(phone, ask.clone()), Err(Fault::Forbidden), "{ask:?}");
    }
    assert_eq!(host.ask(1, play("1 dance")), Err(Fault::Unreadable));
    host.play_all("1 start 3, 2 start 3, end");

    assert_eq!(Host::new(&fight("")).ask(2, play("quit")), Err(Fault::Forbidden));
    assert_eq!(Host::new(&game("monster-lands", "pencil", 2, "")).ask(2, play("end")), Err(Fault::Forbidden));
}

#[test]
fn faces_need_real_dice_however_they_are_written() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 1, "1 start 3"));
    for ask in [play("roll 6 6"), play("\tROLL\u{a0}6 6"), tap("Roll 6 6")] {
        assert_eq!(host.ask(1, ask), Err(Fault::Refused));
    }
    host.ask(1, Command::UseRealDice(true)).unwrap();
    host.play_all("roll 6 6");
}

#[test]
fn declining_a_reaction_is_for_those_who_have_one() {
    let unlocked =
        "1 lead, march, roll 1 2, roll 3, roll 4, 1 fill retaliate.3 with 1, 1 done, 2 done, 3 done, roll 2 2";
    let next_round = "roll 3 4, roll 3, roll 4, 2 done, 3 done, 1 done, roll 5 5 5";
    let mut host = Host::new(&with_real_dice(fight(unlocked)));
    host.play_all(next_round);
    assert_eq!(host.ask(2, play("brace")), Err(Fault::Forbidden));
    host.play_all("brace");
}

#[test]
fn seats_never_wait_for_each_other_but_a_move_for_another_round_is_stale() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 2, ""));
    let seen = host.seq();
    assert_eq!([1, 2].map(|phone| host.ask_after(phone, seen, play(&format!("{phone} start 3")))), [Ok(()); 2]);
    let seen = host.seq();
    assert_eq!(
        [2, 1, 2].map(|phone| host.ask_after(phone, seen, ROLL)),
        [Ok(()), Err(Fault::Stale), Err(Fault::Stale)]
    );
    assert_eq!(host.ask_after(1, seen, play("1 research prestige")), Err(Fault::Stale));
}

#[test]
fn a_purchase_a_shared_cell_and_a_table_move_each_go_stale_in_their_own_way() {
    let mut host = Host::new(&clans("tile W1 price 1, tile W2 price 2, draw W1"));
    let seen = host.seq();
    host.play_all("1 buy, draw W2");
    assert_eq!(host.ask_after(2, seen, play("2 buy")), Err(Fault::Stale));
    assert_eq!(host.ask_after(2, seen, play("2 set gold 9")), Ok(()));
    assert_eq!([2, 3].map(|phone| host.ask_after(phone, seen, play("next"))), [Ok(()), Err(Fault::Stale)]);

    let mut host = Host::new(&game("drophammers", "pencil", 2, ""));
    let seen = host.seq();
    let writes = [(1, "set enemy.1 9"), (1, "set enemy.1 8"), (2, "set enemy.2 5"), (2, "set enemy.1 7")];
    assert_eq!(
        writes.map(|(phone, mv)| host.ask_after(phone, seen, play(mv))),
        [Ok(()), Ok(()), Ok(()), Err(Fault::Stale)]
    );
}

#[test]
fn the_seed_is_told_only_at_the_end_and_a_posted_one_is_dropped() {
    let mut posted = game("kingdom-dice", "rules", 1, "1 start 3");
    let shared_dice =
        [("seed", json!(7)), ("table", json!("10K7M-1Q0VK")), ("daily", json!("2027-01-01")), ("last_round", json!(1))];
    shared_dice.iter().for_each(|(field, value)| posted[field] = value.clone());
    let mut host = Host::new(&with(posted, "theirs", json!("kept")));
    host.ask(1, ROLL).unwrap();
    host.play_all("end");
    let told = |host: &Host| serde_json::to_string(&host.journal).unwrap() + &host.table.session().compact();
    let all = told(&host);
    assert!(
        ["seed", "secret", "10K7M", "daily", "last_round"].iter().all(|word| !all.contains(word))
            && all.contains("kept")
    );

    while !host.table.session().referee().is_over() {
        host.play_all(&host.table.session().referee().legal().pop().unwrap());
    }
    let folded = Table::of_journal(&host.journal, RULEBOOKS).unwrap();
    assert_eq!(folded.session().header().notes.seed.as_deref(), Some("a secret"));
    assert_eq!(folded.session().compact(), host.table.session().compact());
}

#[test]
fn the_host_frees_seats_and_passes_the_role_and_a_lost_host_can_be_replaced() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, ""));
    for ask in [
        vacate(3, None),
        vacate(2, Some(Level::Casual)),
        Command::MakeHost(seat(2)),
        Command::MakeHost(seat(3)),
        Command::RemoveSeat(seat(3)),
        Command::LeaveLobby,
    ] {
        assert_eq!(host.ask(2, ask.clone()), Err(Fault::Forbidden), "{ask:?}");
    }
    host.play_all("3 start 1");
    host.ask(1, vacate(3, None)).unwrap();
    assert_eq!([play("3 done"), super::UNDO].map(|ask| host.ask(3, ask)), [Err(Fault::Forbidden); 2]);
    assert_eq!(host.ask(1, Command::RemoveSeat(seat(3))), Err(Fault::Refused));

    host.ask(1, Command::MakeHost(seat(2))).unwrap();
    assert_eq!(host.ask(1, play("end")), Err(Fault::Forbidden));
    host.moment.is_host_gone = true;
    host.ask(1, Command::MakeHost(seat(1))).unwrap();
    host.play_all("end");
}

#[test]
fn the_lobby_seats_newcomers_up_to_the_games_limit_and_drops_spare_seats() {
    let mut host = Host::unseated(&with(clans(""), "players", json!(["", "", "", ""])), true, "");
    for (phone, name) in [(1, " Ada "), (2, "Bo")] {
        host.table.seat(PhoneId(phone), None, name, &host.moment).unwrap();
    }
    host.ask(1, Command::LeaveLobby).unwrap();
    assert_eq!(host.table.session().players(), ["Ada", "Bo"]);

    let add = |name: &str| Command::AddSeat(name.to_owned(), None);
    assert_eq!(host.ask(2, add(&"x".repeat(41))), Err(Fault::Unreadable));
    assert_eq!(["C", "D", "E", "F"].map(|name| host.ask(2, add(name))), [Ok(()), Ok(()), Ok(()), Err(Fault::Taken)]);
    assert_eq!(host.table.arrangement().holder(seat(5)), Some(PhoneId(2)));
    host.ask(1, Command::RemoveSeat(seat(3))).unwrap();
    assert_eq!(host.table.session().players(), ["Ada", "Bo", "D", "E"]);
}

#[test]
fn a_table_of_bots_plays_itself_to_the_end_but_not_from_its_lobby() {
    for (save, bots) in [game("kingdom-dice", "rules", 3, ""), fight("")].into_iter().zip(LIVE_BOTS) {
        let mut host = Host::unseated(&with(save, "bots", json!(["casual", "casual", "random"])), true, "bots");
        assert_eq!(bots.unwrap()(&host.table), None);
        host.ask(1, Command::LeaveLobby).unwrap();
        while let Some(ask) = bots.unwrap()(&host.table) {
            host.ask(0, ask).unwrap();
        }
        assert!(host.table.session().referee().is_over());
    }
}
