//! Whole games played by bots.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Level, Playable};
use crate::rules::{Chance, Events, Face, Keyword, Start, StartError, Verdict};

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

/// [`simulator_of`] for one game.
pub type StartSimulator = fn(&Start, &[Level]) -> Result<Simulator, StartError>;

/// The seats take `levels` in order, and the last level fills any that are left.
pub fn simulator_of<G: Playable>(start: &Start, levels: &[Level]) -> Result<Simulator, StartError> {
    let new_game = G::new(start)?;
    let bots: Vec<_> = (0..start.seats).map(|seat| levels.get(seat).or(levels.last()).copied()).collect();
    Ok(Box::new(move |seed, n| play_out(new_game.clone(), &bots, seed, n)))
}

fn play_out<G: Playable>(mut game: G, bots: &[Option<Level>], seed: u64, n: u64) -> Outcome {
    let [mut dice, mut rng] = [0, 1].map(|purpose| {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(2 * n + purpose);
        generator
    });
    let mut moves = game.play_on(bots, &mut rng);
    loop {
        let mv = match (game.table_move(), game.awaited()) {
            (Some(mv), _) => mv,
            (None, Some(Chance::Dice(count))) => G::roll(count, || Face::ALL[usize::from(dice.random_range(0..6_u8))]),
            (None, _) => break,
        };
        assert!(game.apply(&mv, &mut Events::ignored()).is_ok(), "the table chose {mv}, which is not legal");
        moves += 1 + game.play_on(bots, &mut rng);
    }
    assert!(game.is_over(), "the bots are stuck");
    Outcome { moves, rounds: game.round(), scores: game.scores(), verdict: game.verdict() }
}
