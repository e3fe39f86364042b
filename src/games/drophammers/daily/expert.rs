//! The score that a daily result is set against.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::games::drophammers::rules::Journey;
use crate::play::bots::{Level, Playable};
use crate::play::{Header, dice};
use crate::rules::{Chance, Events, Game};

/// The expert's score on the quest and the dice of a solo game.
pub fn experts_score(header: &Header) -> Option<i32> {
    let (mut journey, seed) = (Journey::new(&header.start).ok()?, header.notes.seed.as_ref()?);
    let (mut numbers, mut unused) = (0.., ChaCha8Rng::seed_from_u64(0));
    loop {
        journey.play_on(&[Some(Level::Expert)], &mut unused);
        let next = match (journey.table_move(), journey.awaited()) {
            (Some(next), _) => next,
            (None, Some(Chance::Dice(count))) => {
                Journey::roll(count, || dice::face(seed, numbers.next().unwrap_or_default()))
            }
            (None, _) => return journey.scores().first().copied(),
        };
        journey.apply(&next, &mut Events::ignored()).ok()?;
    }
}
