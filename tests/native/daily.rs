//! The daily game's streak, stars and bests.

use pipsheet::saves::shared_dice::daily::{Day, is_best, stars, streak};

/// A date here is a number, so the day before is one less.
fn day(date: u32, score: i32) -> Day {
    Day { date: date.to_string(), score: Some(score), is_late: false, is_assisted: false }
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
    assert_eq!([39, 40, 64, 65, 89, 90, 120].map(|score| stars(score, 100)), [0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn a_best_is_unassisted_and_beats_another_day() {
    let days = [day(1, 30), day(2, 31), Day { is_assisted: true, ..day(3, 90) }];
    assert_eq!(["1", "2", "3"].map(|date| is_best(&days, date)), [false, true, false]);
    assert!(!is_best(&days[..1], "1") && !is_best(&[day(1, 30), day(2, 30)], "2"));
}
