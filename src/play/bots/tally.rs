//! The figures that simulated games add up to.

use std::collections::BTreeMap;

use super::Outcome;
use crate::rules::Verdict;

/// Half the width of a 95% confidence interval, in standard errors.
const ERRORS_TO_95_PERCENT: f64 = 1.96;

/// Counts, not lists, so that its size does not grow with the games and their order does not matter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
    pub scores: BTreeMap<i32, u64>,
    pub seats: Vec<SeatTally>,
    /// The sum of each game's total score squared. Seats share their dice, so a game is one sample.
    squared_totals: u64,
    /// The lengths of the games that were not lost.
    rounds: BTreeMap<u32, u64>,
    /// The games that had a verdict.
    judged: u64,
    completed: u64,
    won: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatTally {
    pub points: i64,
    /// The games in which nobody scored more.
    pub wins: u64,
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome) {
        self.games += 1;
        self.moves += outcome.moves;
        self.judged += u64::from(outcome.verdict.is_some());
        self.completed += u64::from(matches!(outcome.verdict, Some(Verdict::Completed | Verdict::Won)));
        self.won += u64::from(outcome.verdict == Some(Verdict::Won));
        if outcome.verdict != Some(Verdict::Lost) {
            *self.rounds.entry(outcome.rounds).or_default() += 1;
        }
        self.squared_totals += u64::from(outcome.scores.iter().sum::<i32>().unsigned_abs()).pow(2);
        self.seats.resize(outcome.scores.len(), SeatTally::default());
        for (seat, score) in self.seats.iter_mut().zip(&outcome.scores) {
            *self.scores.entry(*score).or_default() += 1;
            seat.points += i64::from(*score);
            seat.wins += u64::from(outcome.scores.iter().all(|other| other <= score));
        }
    }

    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.moves += other.moves;
        self.squared_totals += other.squared_totals;
        self.judged += other.judged;
        self.completed += other.completed;
        self.won += other.won;
        other.scores.into_iter().for_each(|(score, count)| *self.scores.entry(score).or_default() += count);
        other.rounds.into_iter().for_each(|(rounds, count)| *self.rounds.entry(rounds).or_default() += count);
        self.seats.resize(self.seats.len().max(other.seats.len()), SeatTally::default());
        for (seat, more) in self.seats.iter_mut().zip(other.seats) {
            *seat = SeatTally { points: seat.points + more.points, wins: seat.wins + more.wins };
        }
        self
    }

    /// The mean over all seats.
    pub fn mean_score(&self) -> f64 {
        self.mean_total() / self.seats.len() as f64
    }

    /// How far the true mean may be from [`Self::mean_score`], at 95% confidence. It takes two games or more.
    pub fn mean_score_margin(&self) -> Option<f64> {
        let games = self.games as f64;
        let spread = (self.squared_totals as f64 / games - self.mean_total().powi(2)).max(0.0);
        (self.games > 1).then(|| ERRORS_TO_95_PERCENT * (spread / (games - 1.0)).sqrt() / self.seats.len() as f64)
    }

    fn mean_total(&self) -> f64 {
        self.seats.iter().map(|seat| seat.points).sum::<i64>() as f64 / self.games as f64
    }

    /// The 95% Wilson interval of a share of the games, which holds near 0 and 1 too.
    pub fn interval_of(&self, share: f64) -> [f64; 2] {
        let pull = ERRORS_TO_95_PERCENT.powi(2) / self.games as f64;
        let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
        [-margin, margin].map(|margin| ((share + pull / 2.0 + margin) / (1.0 + pull)).clamp(0.0, 1.0))
    }

    /// The share of games that reached the end, wins included. Only a cooperative game has one.
    pub fn completion_rate(&self) -> Option<f64> {
        self.share(self.completed)
    }

    pub fn win_rate(&self) -> Option<f64> {
        self.share(self.won)
    }

    fn share(&self, games: u64) -> Option<f64> {
        (self.judged > 0).then(|| games as f64 / self.judged as f64)
    }

    /// Lost games are left out, since they end early.
    pub fn median_rounds(&self) -> Option<f64> {
        let count: u64 = self.rounds.values().sum();
        let nth = |rank: u64| {
            let mut seen = 0;
            self.rounds.iter().find_map(|(rounds, games)| {
                seen += games;
                (seen > rank).then_some(f64::from(*rounds))
            })
        };
        Some(f64::midpoint(nth(count.checked_sub(1)? / 2)?, nth(count / 2)?))
    }
}
