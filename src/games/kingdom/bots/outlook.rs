//! A position with the final score that the network expects of it.

use super::features::features;
use super::network::{Network, Reading};
use super::position::Position;
use crate::games::kingdom::rules::{Dice, SeatMove};

const THROWS: f32 = 36.0;

#[derive(Clone)]
pub struct Outlook<'a> {
    pub position: Position,
    /// Exact once the game is over.
    pub expected: f32,
    pub reading: Reading,
    network: &'a Network,
}

impl<'a> Outlook<'a> {
    pub fn new(network: &'a Network, position: Position) -> Self {
        Self::with_reading(network, position, network.read(features(&position)))
    }

    /// The outlook of a position near this one.
    #[must_use]
    pub fn at(&self, position: Position) -> Self {
        Self::with_reading(self.network, position, self.network.read_on(&self.reading, features(&position)))
    }

    fn with_reading(network: &'a Network, position: Position, reading: Reading) -> Self {
        let to_come = if position.is_over() { 0.0 } else { network.points_to_come(&reading) };
        Self { position, expected: position.score() as f32 + to_come, reading, network }
    }

    #[must_use]
    pub fn after(&self, mv: SeatMove) -> Self {
        self.at(self.position.after(mv))
    }

    /// The expected score, with `for_the_end` more if this round is the last.
    pub fn leaning(&self, for_the_end: f32) -> f32 {
        if for_the_end != 0.0 && self.position.is_last_round() { self.expected + for_the_end } else { self.expected }
    }

    /// The outlook after the move that looks best at a glance, or `None` once the round is over.
    pub fn after_best_move(&self, for_the_end: f32) -> Option<Self> {
        let mut best: Option<Self> = None;
        for mv in self.position.realm.legal() {
            let next = self.after(mv);
            if best.as_ref().is_none_or(|best| next.leaning(for_the_end) > best.leaning(for_the_end)) {
                best = Some(next);
            }
        }
        best
    }

    /// The mean of `judge` over the next roll.
    pub fn over_next_roll(&self, judge: impl Fn(Self) -> f32) -> f32 {
        let weighted = |(dice, throws): (Dice, u8)| f32::from(throws) * judge(self.at(self.position.after_roll(dice)));
        Dice::all().map(weighted).sum::<f32>() / THROWS
    }
}
