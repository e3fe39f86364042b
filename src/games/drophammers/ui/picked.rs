//! Picking up dice from the hand, by tap or by key.

use leptos::prelude::*;

use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::games::drophammers::rules::{Journey, JourneyMove, Phase, SeatMove};
use crate::ui::in_play::InPlay;

/// The dice picked up, which is view state. A last die is picked up for the player.
#[derive(Clone, Copy)]
pub struct Picked {
    positions: RwSignal<Vec<usize>>,
    /// The pips in the hand in view, while its dwarf may place them.
    hand: Memo<Vec<u8>>,
}

impl Picked {
    pub fn new(play: InPlay, game: Memo<Journey>) -> Self {
        let hand = Memo::new(move |_| {
            let (game, seat) = (game.read(), play.view.seat.get());
            let dice = game
                .dwarf(seat)
                .hand
                .dice
                .iter()
                .filter(|_| game.phase() == Phase::Placing(seat) && play.is_played_here(seat));
            dice.map(|die| die.pips).collect()
        });
        let positions = RwSignal::new(Vec::new());
        let picked = Self { positions, hand };
        // Another hand starts with nothing picked up, and a hint with its own dice.
        Effect::new(move || {
            drop((hand.get(), play.view.seat.get(), play.view.hinted_move.read()));
            positions.maybe_update(|positions| !std::mem::take(positions).is_empty());
            let hinted = play.view.hinted_move.write_untracked().take().and_then(|notation| notation.parse().ok());
            hinted.into_iter().flat_map(dice_used_by).for_each(|pips| picked.pick_by_pips(pips));
        });
        page::on_shortcut(move |shortcut| {
            let Shortcut::Digit(pips) = shortcut else { return false };
            picked.pick_by_pips(pips);
            true
        });
        picked
    }

    /// Picks up one more die of these pips, or puts them all down when there is no other.
    fn pick_by_pips(self, pips: u8) {
        let hand = self.hand.get_untracked();
        self.positions.update(|positions| {
            match (0..hand.len()).find(|at| hand[*at] == pips && !positions.contains(at)) {
                Some(next) => positions.push(next),
                None => positions.retain(|at| hand.get(*at) != Some(&pips)),
            }
        });
    }

    pub fn has(self, position: usize) -> bool {
        position < self.hand.read().len() && (self.hand.read().len() == 1 || self.positions.read().contains(&position))
    }

    /// How many dice there are to pick from.
    pub fn pickable(self) -> usize {
        self.hand.read().len()
    }

    pub fn pips(self) -> Vec<u8> {
        self.hand
            .get()
            .into_iter()
            .enumerate()
            .filter(|(position, _)| self.has(*position))
            .map(|(_, pips)| pips)
            .collect()
    }

    pub fn sum(self) -> Option<u32> {
        Some(self.pips().into_iter().map(u32::from).sum()).filter(|sum| *sum > 0)
    }

    pub fn toggle(self, position: usize) {
        let mut positions = self.positions.write();
        if positions.contains(&position) {
            positions.retain(|picked| *picked != position);
        } else {
            positions.push(position);
        }
    }

    pub fn toggle_all(self) {
        let count = self.hand.read_untracked().len();
        self.positions.update(|positions| *positions = (0..count).filter(|_| positions.len() < count).collect());
    }
}

fn dice_used_by(mv: JourneyMove) -> Vec<u8> {
    match mv {
        JourneyMove::Seat(_, SeatMove::Place(_, dice)) => dice,
        JourneyMove::Seat(_, SeatMove::Luck(pips) | SeatMove::Boost(pips) | SeatMove::Retaliate(pips)) => vec![pips],
        _ => Vec::new(),
    }
}
