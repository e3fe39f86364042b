//! Whom a table waits for, and what its notices say.

use pipsheet::games::{TURNS, entry_of};
use pipsheet::live::{Notice, PhoneId, Turn};
use pipsheet::words::Language;
use serde_json::json;

use super::{Host, clans, fight, game};
use crate::support::{seat, with};

fn turn_at(Host { table, .. }: &Host) -> Turn {
    table.turn(entry_of(TURNS, table.session().header().game))
}

fn notice(host: &Host, phone: u32) -> Option<Notice> {
    host.table.notice_for(PhoneId(phone), &turn_at(host))
}

#[test]
fn each_game_says_whom_it_waits_for() {
    for (save, turn) in [
        (game("kingdom-dice", "rules", 3, "2 start 1"), Turn::Of(vec![seat(1), seat(3)])),
        (game("kingdom-dice", "rules", 2, "1 start 1, 2 start 1"), Turn::Anyones),
        (game("kingdom-dice", "pencil", 2, ""), Turn::Of(Vec::new())),
        (fight("2 lead, march, roll 5 2, roll 3, roll 4"), Turn::Of(vec![seat(2)])),
        (clans(""), Turn::Of(Vec::new())),
    ] {
        assert_eq!(turn_at(&Host::new(&save)), turn, "{save}");
    }
}

#[test]
fn a_turn_is_one_occasion_however_friends_play_meanwhile() {
    let mut host = Host::new(&game("kingdom-dice", "rules", 3, "1 start 1, 2 start 1, 3 start 1, roll 1 2"));
    let first = notice(&host, 3).unwrap();
    host.play_all("1 farm 2, 1 done");
    assert!(notice(&host, 1).is_none());
    assert_eq!(notice(&host, 3).unwrap().occasion, first.occasion);
    host.play_all("2 done, 3 done");
    assert_ne!(notice(&host, 3).unwrap().occasion, first.occasion);
}

#[test]
fn a_notice_is_short_and_in_its_readers_language() {
    let save = fight("1 lead, march, roll 5 2, roll 3, roll 4, 1 hit 1 with 5, 1 hit 2 with 2, 1 done");
    let notice = notice(&Host::new(&with(save, "players", json!(["<i>{ $round }", "Bo", "Cy"]))), 2).unwrap();
    let body = Language::of_tag("es").unwrap().during(|| notice.body());
    let lines = Vec::from_iter(body.lines());
    assert!(lines.len() == 4 && lines[0].starts_with("Te toca") && lines[3].contains("<i>{ $round }"), "{body}");
}
