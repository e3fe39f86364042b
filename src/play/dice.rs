//! The app's dice. Die number `n` is a pure function of the seed and `n`, on every platform and in every release.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::rules::{Face, Keyword};

/// The face of die number `n`, counted from 0 over the whole game.
pub fn face(seed: &str, n: usize) -> Face {
    Face::ALL[pick(seed, n, Face::ALL.len())]
}

/// Chance outcome number `n`: one of `options` equally likely ones, from 0.
pub fn pick(seed: &str, n: usize, options: usize) -> usize {
    let mut key = [0; 32];
    for (index, byte) in seed.bytes().enumerate() {
        key[index % key.len()] ^= byte;
    }
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(n as u64);
    below(&mut generator, options)
}

/// A fair number below `limit`. The mapping is ours, because rand's own has changed between its releases.
pub fn below(generator: &mut ChaCha8Rng, limit: usize) -> usize {
    let limit = u32::try_from(limit).unwrap_or(u32::MAX).max(1);
    let fair_words = u32::MAX - u32::MAX % limit;
    loop {
        let word = generator.next_u32();
        if word < fair_words {
            return (word % limit) as usize;
        }
    }
}
