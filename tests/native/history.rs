use pipsheet::play::Session;
use pipsheet::play::fairness::{FaceCounts, Fairness, Reading};
use pipsheet::play::history::{Finished, records};
use serde_json::json;

use crate::support::{fixture, kingdom, open, save, with};

fn finished(name: &str) -> Finished {
    let file = std::fs::read(fixture(&format!("{name}.pipsheet.json"))).unwrap();
    Finished::of(name, &Session::read(&file).unwrap()).unwrap()
}

fn wins_and_contests(played: Finished) -> Vec<(u32, u32)> {
    let game = played.game;
    records(&[played], game).iter().map(|record| (record.wins, record.contests)).collect()
}

#[test]
fn the_highest_scores_share_a_win_and_a_solo_game_has_none() {
    let tied = Finished { scores: vec![9, 4, 9], ..finished("kingdom-three-seats") };
    assert_eq!(wins_and_contests(tied), [(1, 1), (0, 1), (1, 1)]);
    assert_eq!(wins_and_contests(finished("kingdom-solo")), [(0, 0)]);
    assert!(Finished::of("unfinished", &kingdom(1, "1 start 3")).is_none());
}

#[test]
fn a_party_wins_or_loses_together() {
    for (name, wins) in [("drophammers-win", 1), ("drophammers-lost", 0)] {
        let played = finished(name);
        let expected = vec![(wins, 1); played.names.len()];
        assert_eq!(wins_and_contests(played), expected, "{name}");
    }
}

#[test]
fn a_copy_in_pencil_counts_only_its_own_rolls_in_either_order() {
    let original = open(&with(save("kingdom-dice", "rules", 1, &["1 start 3", "roll 3 5"]), "seed", json!("s")));
    let mut copy = original.continue_in_pencil().unwrap();
    copy.roll().unwrap();
    for games in [[&original, &copy], [&copy, &original]] {
        let mut fairness = Fairness::default();
        games.into_iter().for_each(|game| fairness.count(game));
        assert_eq!((fairness.real.0, fairness.app.total()), ([0, 0, 1, 0, 1, 0], 2));
    }
}

#[test]
fn the_reading_follows_chi_squared() {
    let counts = [[0; 6], [29, 0, 0, 0, 0, 0], [17, 3, 10, 10, 10, 10], [18, 2, 10, 10, 10, 10], [30, 0, 0, 0, 0, 0]];
    let expected = [Reading::TooFew, Reading::TooFew, Reading::Ordinary, Reading::Uneven, Reading::VeryUneven];
    assert_eq!(counts.map(|counts| FaceCounts(counts).reading()), expected);
}
