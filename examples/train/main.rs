//! Trains the Kingdom Dice expert by self-play. `make weights` runs it, and `docs/training.md` describes it.

mod gradient;
mod optimizer;
mod self_play;

use std::io;
use std::path::PathBuf;

use clap::Parser;
use indicatif::ProgressBar;
use pipsheet::games::kingdom::bots::network::{NARROW, Network, WIDE};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use self::optimizer::Adam;

const GAMES_PER_BATCH: u64 = 16;
const REPORTS: u64 = 40;
const FIRST_STEP_SIZE: f32 = 2e-3;
const LAST_STEP_SIZE: f32 = 1e-5;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights
    out: PathBuf,
    #[arg(long)]
    games: u64,
    /// The same seed and number of games give the same file, on any number of threads
    #[arg(long)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let Arguments { out, games, seed } = Arguments::parse();
    let (mut network, mut adam) = (untrained(seed), Adam::new());
    let batches = games.div_ceil(GAMES_PER_BATCH);
    let (progress, mut plain_scores) = (ProgressBar::new(batches), Vec::new());
    for batch in 0..batches {
        let numbers = batch * GAMES_PER_BATCH..(batch + 1) * GAMES_PER_BATCH;
        let lessons: Vec<_> = numbers.into_par_iter().map(|number| self_play::play(&network, seed, number)).collect();
        let mut gradient = Network::zeroed();
        for lesson in &lessons {
            gradient::add(&mut gradient, &network, &lesson.samples);
            plain_scores.extend(lesson.plain_score);
        }
        let left = 1.0 - batch as f32 / batches as f32;
        adam.step(&mut network, &mut gradient, LAST_STEP_SIZE + (FIRST_STEP_SIZE - LAST_STEP_SIZE) * left * left);

        progress.inc(1);
        if (batch + 1).is_multiple_of(batches.div_ceil(REPORTS)) {
            let mean = plain_scores.iter().sum::<f32>() / plain_scores.len() as f32;
            progress.suspend(|| println!("{} games: solo mean {mean:.1}", (batch + 1) * GAMES_PER_BATCH));
            plain_scores.clear();
        }
    }
    std::fs::write(out, network.into_bytes())
}

fn untrained(seed: u64) -> Network {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    generator.set_stream(u64::MAX);
    let mut network = Network::zeroed();
    for row in network.rows_mut() {
        let spread = if row.len() == WIDE { 0.05 } else { (1.0 / NARROW as f32).sqrt() };
        row.fill_with(|| generator.random_range(-spread..spread));
    }
    network
}
