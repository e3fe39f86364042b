use pipsheet::play::bots::{Outcome, Tally};

fn tally_of(games: &[&[i32]]) -> Tally {
    let mut tally = Tally::default();
    games.iter().for_each(|scores| tally.add(&Outcome { moves: 1, rounds: 1, scores: scores.to_vec(), verdict: None }));
    tally
}

#[test]
fn the_margin_of_a_mean_takes_a_game_as_one_sample() {
    // The games' means are 10, 20 and 30, whose standard deviation is 10.
    let tally = tally_of(&[&[5, 15], &[20, 20], &[60, 0]]);
    assert_eq!(tally.mean_score(), 20.0);
    assert!((tally.mean_score_margin().unwrap() - 1.96 * 10.0 / 3_f64.sqrt()).abs() < 1e-9);
    assert_eq!(tally_of(&[&[5]]).mean_score_margin(), None);
}

#[test]
fn a_tie_is_a_win_for_both_seats() {
    let wins: Vec<_> = tally_of(&[&[5, 15], &[20, 20]]).seats.iter().map(|seat| seat.wins).collect();
    assert_eq!(wins, [1, 2]);
}

#[test]
fn a_rate_of_one_still_has_an_interval() {
    let [low, high] = tally_of(&[&[0][..]; 100]).interval_of(1.0);
    assert!((low - 0.963).abs() < 0.001 && high > 0.999_999, "{low} to {high}");
}
