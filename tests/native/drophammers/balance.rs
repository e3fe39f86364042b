//! The built-in quests keep to the targets in `docs/bots.md`.

use std::ops::RangeInclusive;

use pipsheet::games::drophammers::difficulty::Rating;
use pipsheet::games::drophammers::rules::quest::{BUILT_IN, Day, built_in};
use pipsheet::games::drophammers::rules::{Journey, PROFILE, QUEST, setup_for};
use pipsheet::play::bots::{Level, Tally, simulator_of};
use pipsheet::rules::Start;

pub fn casual_games(start: &Start, games: u64) -> Tally {
    let play = simulator_of::<Journey>(start, &[Level::Casual]).unwrap();
    let mut tally = Tally::default();
    (0..games).for_each(|n| tally.add(&play(7, n)));
    tally
}

/// Checks each party size against the targets and the rating on the quest's card, and gives the lowest of their win rates.
fn check(id: &str, completion: RangeInclusive<f64>, rounds: RangeInclusive<f64>) -> f64 {
    let win_rate = |seats| {
        let start = Start { setup: setup_for(&built_in(id).unwrap()), ..Start::plain(&PROFILE, seats) };
        let tally = casual_games(&start, 400);
        let (rate, median) = (tally.completion_rate().unwrap(), tally.median_rounds().unwrap());
        assert!(completion.contains(&rate) && rounds.contains(&median), "{seats} dwarves: {rate} in {median} rounds");
        assert_eq!(Rating::known_for(&built_in(id).unwrap()), Some(Rating::of(rate)), "{seats} dwarves");
        tally.win_rate().unwrap()
    };
    PROFILE.seats.clone().map(win_rate).fold(1.0, f64::min)
}

#[test]
fn the_foothills_are_short_and_nearly_always_completed() {
    check("foothills", 0.85..=0.99, 13.0..=17.0);
}

#[test]
fn the_old_road_is_usually_completed_and_every_party_can_win_it() {
    assert!(check("old-road", 0.60..=0.80, 25.0..=35.0) > 0.0);
}

#[test]
fn the_giants_gate_is_hard_and_every_party_can_win_it() {
    assert!(check("giants-gate", 0.25..=0.50, 30.0..=40.0) > 0.0);
}

#[test]
fn built_in_quests_have_at_most_15_marks_with_short_names_and_8_monsters_a_fight() {
    for (id, _) in BUILT_IN {
        let quest = built_in(id).unwrap();
        assert!(quest.marks.len() <= 15, "{id}");
        for mark in &quest.marks {
            assert!((1..=14).contains(&mark.name.chars().count()), "{}", mark.name);
            let Day::Fight(groups) = &mark.day else { continue };
            for party in PROFILE.seats.clone() {
                let monsters: u16 = groups.iter().map(|group| group.count.at(party)).sum();
                assert!((1..=8).contains(&monsters), "{}", mark.name);
            }
        }
    }
}

#[test]
fn a_simulated_game_is_lost_at_200_rounds() {
    let mut endless = super::quest("Post");
    endless["monsters"][0] = serde_json::json!({ "name": "Post", "hp": 999, "damage": 0, "trait": "regenerate 99" });
    let mut start = Start::plain(&PROFILE, 1);
    start.setup.insert(QUEST.to_owned(), endless);
    assert_eq!(simulator_of::<Journey>(&start, &[Level::Casual]).unwrap()(0, 0).rounds, 200);
    let tally = casual_games(&start, 2);
    assert_eq!((tally.completion_rate(), tally.median_rounds()), (Some(0.0), None));
}
