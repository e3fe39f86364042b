//! Whole games played by bots, and the figures that they add up to.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Level, Playable, Verdict};
use crate::games::with_every_game;
use crate::rules::{self, Chance, Events, Face, Keyword, Start, StartError};

/// Plays game number `n` of a seed. The result depends on nothing else, so games can be played in any order.
pub type Simulator = Box<dyn Fn(u64, u64) -> Outcome + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Rolls included.
    pub moves: u64,
    pub rounds: u32,
    pub scores: Vec<i32>,
    pub verdict: Option<Verdict>,
}

/// Counts, not lists, so that its size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
    pub scores: BTreeMap<i32, u64>,
    /// The lengths of the games that were not lost.
    rounds: BTreeMap<u32, u64>,
    /// The games that had a verdict.
    judged: u64,
    completed: u64,
    won: u64,
}

/// A simulator for the game with this id, if there is such a game and it has a bot of this level.
pub fn simulator(game_id: &str, start: &Start, level: Level) -> Option<Result<Simulator, StartError>> {
    macro_rules! find {
        ($($game:ident),+) => {
            $(if game_id == rules::$game::PROFILE.id && rules::$game::Refereed::LEVELS.contains(&level) {
                return Some(simulator_of::<rules::$game::Refereed>(start, level));
            })+
        };
    }
    with_every_game!(find);
    None
}

fn simulator_of<G: Playable>(start: &Start, level: Level) -> Result<Simulator, StartError> {
    let new_game = G::new(start)?;
    Ok(Box::new(move |seed, n| play_out(new_game.clone(), level, seed, n)))
}

fn play_out<G: Playable>(mut game: G, level: Level, seed: u64, n: u64) -> Outcome {
    let [mut dice, mut whim] = [0, 1].map(|purpose| {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(2 * n + purpose);
        generator
    });
    let mut moves = 0;
    while !game.is_over() {
        let mv = game.decide(level, &mut whim).or_else(|| {
            let Chance::Dice(count) = game.awaited()? else { return None };
            G::roll((0..count).map(|_| Face::ALL[usize::from(dice.random_range(0..6_u8))]).collect())
        });
        let applied = mv.map(|mv| game.apply(&mv, &mut Events::ignored()));
        assert!(matches!(applied, Some(Ok(()))), "a bot failed to move: {applied:?}");
        moves += 1;
    }
    Outcome { moves, rounds: game.round(), scores: game.scores(), verdict: game.verdict() }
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
        for score in &outcome.scores {
            *self.scores.entry(*score).or_default() += 1;
        }
    }

    /// The mean over all seats.
    pub fn mean_score(&self) -> f64 {
        let total: f64 = self.scores.iter().map(|(score, count)| f64::from(*score) * *count as f64).sum();
        total / self.scores.values().sum::<u64>() as f64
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
