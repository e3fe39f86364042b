//! Whole games played by bots, and the figures that they add up to.

use std::collections::BTreeMap;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Level, Playable};
use crate::games::with_every_game;
use crate::rules::{self, Events, Face, Keyword, Start, StartError};

/// Plays game number `n` of a seed. The result depends on nothing else, so games can be played in any order.
pub type Simulator = Box<dyn Fn(u64, u64) -> Outcome + Send + Sync>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Rolls included.
    pub moves: u64,
    pub rounds: u32,
    pub scores: Vec<i32>,
}

/// Counts, not lists, so that its size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub moves: u64,
    pub scores: BTreeMap<i32, u64>,
    rounds: BTreeMap<u32, u64>,
}

/// A simulator for the game with this id, if there is such a game.
pub fn simulator(game_id: &str, start: &Start, level: Level) -> Option<Result<Simulator, StartError>> {
    macro_rules! find {
        ($($game:ident),+) => {
            $(if game_id == rules::$game::PROFILE.id {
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
        let mv = match game.deciding_seat() {
            Some(seat) => game.decide(seat, level, &mut whim),
            None => game.roll(|| Face::ALL[usize::from(dice.random_range(0..6_u8))]),
        };
        let applied = mv.map(|mv| game.apply(&mv, &mut Events::ignored()));
        assert!(matches!(applied, Some(Ok(()))), "a bot failed to move: {applied:?}");
        moves += 1;
    }
    Outcome { moves, rounds: game.round(), scores: game.scores() }
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome) {
        self.games += 1;
        self.moves += outcome.moves;
        *self.rounds.entry(outcome.rounds).or_default() += 1;
        for score in &outcome.scores {
            *self.scores.entry(*score).or_default() += 1;
        }
    }

    /// The mean over all seats.
    pub fn mean_score(&self) -> f64 {
        let total: f64 = self.scores.iter().map(|(score, count)| f64::from(*score) * *count as f64).sum();
        total / self.scores.values().sum::<u64>() as f64
    }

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
