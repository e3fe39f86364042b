//! The moves of the seats that have bots.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Session;
use crate::play::bots::Playable;
use crate::play::digest::digest;
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub enum BotMove<M> {
    Play(M),
    /// A bot's move has called for the app's dice.
    Roll,
}

impl Session {
    /// What a bot would do now, in a game of `G`. Where seats are independent, bots wait until the people are done.
    pub fn next_bot_move<G: Playable>(&self) -> Option<BotMove<G::Move>> {
        let game = self.referee().state::<G>()?;
        if game.roller().is_some_and(|seat| self.is_bot(seat)) {
            return (!self.uses_real_dice()).then_some(BotMove::Roll);
        }
        let is_a_persons = |mv: &G::Move| mv.chooser().is_some_and(|seat| !self.is_bot(seat));
        if G::INDEPENDENT_SEATS && game.legal().iter().any(is_a_persons) {
            return None;
        }
        game.decide(&self.bots(), &mut self.rng()).map(BotMove::Play)
    }

    /// It is seeded by the moves so far, which everyone has seen, and not by the seed of the dice.
    fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(digest(self.log.json()))
    }
}
