//! The dice that are picked up from the hand in view.

use crate::games::drophammers::rules::{Journey, JourneyMove, Phase, SeatMove};
use crate::rules::Game;
use crate::scene::Situation;

#[derive(Clone, Default, PartialEq)]
pub struct Picked {
    round: u32,
    /// Its pips. In any other hand or round, nothing is picked up.
    hand: Vec<u8>,
    positions: Vec<usize>,
}

impl Picked {
    /// These, if they are still in the hand, or else those that a hint suggests. Only a dwarf who may place dice has any.
    pub fn in_view(&self, game: &Journey, now: &Situation) -> Self {
        let may_place = game.phase() == Phase::Placing(now.seat()) && now.is_played_here(now.seat());
        let hand = if may_place { game.dwarf(now.seat()).hand.pips() } else { Vec::new() };
        let nothing = Self { round: game.round(), hand, positions: Vec::new() };
        if self.round == nothing.round && self.hand == nothing.hand {
            return self.clone();
        }
        let hinted = now.view.pointer.as_ref().and_then(|pointer| pointer.hinted.as_ref()?.parse().ok());
        hinted.into_iter().flat_map(dice_used_by).fold(nothing, |picked, pips| picked.with_one_more(pips))
    }

    /// How many dice there are to pick from.
    pub fn pickable(&self) -> usize {
        self.hand.len()
    }

    /// A last die is picked up for the player.
    pub fn has(&self, position: usize) -> bool {
        position < self.pickable() && (self.pickable() == 1 || self.positions.contains(&position))
    }

    pub fn pips(&self) -> Vec<u8> {
        (0..self.pickable()).filter(|position| self.has(*position)).map(|position| self.hand[position]).collect()
    }

    pub fn sum(&self) -> Option<u32> {
        Some(self.pips().into_iter().map(u32::from).sum()).filter(|sum| *sum > 0)
    }

    /// With one more die of these pips, or with them all put down when there is no other.
    pub fn with_one_more(&self, pips: u8) -> Self {
        let has_pips = |position: usize| self.hand[position] == pips;
        match (0..self.pickable()).find(|position| has_pips(*position) && !self.positions.contains(position)) {
            Some(next) => self.toggled(next),
            None => self.with(|position| self.positions.contains(&position) && !has_pips(position)),
        }
    }

    pub fn toggled(&self, die: usize) -> Self {
        self.with(|position| self.positions.contains(&position) != (position == die))
    }

    pub fn all_toggled(&self) -> Self {
        self.with(|_| self.positions.len() < self.pickable())
    }

    fn with(&self, is_picked: impl Fn(usize) -> bool) -> Self {
        Self { positions: (0..self.pickable()).filter(|at| is_picked(*at)).collect(), ..self.clone() }
    }
}

fn dice_used_by(mv: JourneyMove) -> Vec<u8> {
    match mv {
        JourneyMove::Seat(_, SeatMove::Place(_, dice)) => dice,
        JourneyMove::Seat(_, SeatMove::Luck(pips) | SeatMove::Boost(pips) | SeatMove::Retaliate(pips)) => vec![pips],
        _ => Vec::new(),
    }
}
