//! Picking up dice from the hand, by tap or by key.

use leptos::prelude::*;

use crate::browser::keys::Shortcut;
use crate::browser::page;
use crate::rules::drophammers::{Journey, Phase};
use crate::ui::table::Table;

/// The dice picked up, which is view state. A last die is picked up for the player.
#[derive(Clone, Copy)]
pub struct Picked {
    positions: RwSignal<Vec<usize>>,
    /// The pips in the hand in view, while its dwarf may place them.
    hand: Memo<Vec<u8>>,
}

impl Picked {
    pub fn new(table: Table, game: Memo<Journey>) -> Self {
        let hand = Memo::new(move |_| {
            let (game, seat) = (game.read(), table.seat.get());
            let dice = game
                .dwarf(seat)
                .hand
                .dice
                .iter()
                .filter(|_| game.phase() == Phase::Placing(seat) && table.is_played_here(seat));
            dice.map(|die| die.pips).collect()
        });
        let positions = RwSignal::new(Vec::new());
        let picked = Self { positions, hand };
        // Another hand starts with nothing picked up, and a hint with its own dice.
        Effect::new(move || {
            drop((hand.get(), table.seat.get(), table.hinted_dice.read()));
            positions.maybe_update(|positions| !std::mem::take(positions).is_empty());
            std::mem::take(&mut *table.hinted_dice.write_untracked())
                .into_iter()
                .for_each(|pips| picked.pick_by_pips(pips));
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
