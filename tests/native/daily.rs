//! The daily game's streak, stars and bests.

use pipsheet::games::kingdom::{GAME, RULEBOOK};
use pipsheet::play::{Header, Mode, Session, SharedDice};
use pipsheet::rules::Verdict;
use pipsheet::saves::shared_dice::daily::{Day, best, days_played, is_best, stars, streak};
use pipsheet::saves::{Library, game_key};

use crate::memory::Memory;
use crate::standings::{hinted, improved_in_pencil, played_on, store};
use crate::support::Driven;

/// A date here is a number, so the day before is one less.
fn day(date: u32, score: i32) -> Day {
    let (id, date) = (String::new(), date.to_string());
    Day { id, date, score: Some(score), is_late: false, mode: Mode::Rules, is_fair: true }
}

fn streak_on_day_9(days: &[Day]) -> usize {
    streak(days, "9", |date| Some((date.parse::<i32>().ok()? - 1).to_string()))
}

#[test]
fn a_streak_waits_for_today_and_ends_at_a_missed_late_or_unfinished_day() {
    assert_eq!(streak_on_day_9(&[day(5, 1), day(7, 1), day(8, 1)]), 2);
    assert_eq!(streak_on_day_9(&[day(7, 1), day(8, 1), day(9, 1)]), 3);
    assert_eq!(streak_on_day_9(&[day(7, 1), Day { is_late: true, ..day(8, 1) }, day(9, 1)]), 1);
    assert_eq!(streak_on_day_9(&[day(7, 1), Day { score: None, ..day(8, 1) }]), 0);
}

#[test]
fn stars_are_shares_of_the_experts_score() {
    assert_eq!([39, 40, 64, 65, 89, 90, 120].map(|score| stars(score, 100, None)), [0, 1, 1, 2, 2, 3, 3]);
    assert_eq!([Verdict::Lost, Verdict::Completed].map(|verdict| stars(70, 100, Some(verdict))), [0, 2]);
}

#[test]
fn a_best_is_unassisted_and_beats_another_day() {
    let days = [day(1, 30), day(2, 31), Day { is_fair: false, ..day(3, 90) }];
    assert_eq!(["1", "2", "3"].map(|date| is_best(&days, date)), [false, true, false]);
    assert!(!is_best(&days[..1], "1") && !is_best(&[day(1, 30), day(2, 30)], "2"));
}

fn first_of_march() -> SharedDice {
    SharedDice::Daily("2027-03-01".to_owned())
}

/// The day's score, and the best.
fn record(library: &Library) -> (Option<i32>, Option<i32>) {
    let days = days_played(library, &GAME);
    assert_eq!(days.len(), 1);
    (days[0].score, best(&days))
}

#[test]
fn a_copy_in_pencil_takes_neither_the_days_score_nor_the_best() {
    let mut library = Memory::default().library();
    let own = store(&mut library, played_on(&first_of_march(), "Ada", 2, 1, true), false);
    let score = Some(own.referee().scores()[0]);
    store(&mut library, improved_in_pencil(&own), false);
    assert_eq!(record(&library), (score, score));
    assert_eq!(library.own_game_on(&GAME, &first_of_march()), own.header().notes.id);

    library.remove(&game_key("0"));
    assert_eq!(record(&library).1, None);
}

#[test]
fn a_released_copy_that_finishes_the_day_is_no_best_and_gives_way_to_the_refereed_game() {
    let mut library = Memory::default().library();
    let begun = store(&mut library, played_on(&first_of_march(), "Ada", 1, 1, false), false);
    let released = improved_in_pencil(&begun).with_notes(|notes| (notes.pencil_from, notes.origin) = (None, None));
    let copy = store(&mut library, released, false);
    assert_eq!(record(&library), (Some(copy.referee().scores()[0]), None));

    let finished = store(&mut library, hinted(played_on(&first_of_march(), "Ada", 2, 1, true)), false);
    assert_eq!(record(&library), (Some(finished.referee().scores()[0]), None));
}

#[test]
fn a_day_that_was_played_in_pencil_from_its_start_can_be_a_best() {
    let mut library = Memory::default().library();
    let header = Header::on_shared_dice(&GAME, &first_of_march(), Mode::Pencil, "Ada".to_owned());
    let mut own = Session::new(&RULEBOOK, header).unwrap();
    ["1 set tech.prestige 1", "end"].into_iter().for_each(|mv| own.play(mv).unwrap());
    let score = store(&mut library, own, false).referee().scores()[0];
    assert_eq!(record(&library), (Some(score), Some(score)));
}
