//! The latest battles, whose foes can be fought again.

use std::collections::VecDeque;
use std::sync::Arc;

use super::battle::Battle;
use super::cards::FoeCard;
use crate::rules::Seat;

/// Every move works on a copy of the game, so a list that grew with the game would make a replay quadratic.
const MOST_REMEMBERED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fought {
    pub seat: Seat,
    /// With the rewards that were collected for it, or until then those that were noted from its card.
    pub battle: Battle,
    pub card: Option<FoeCard>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentBattles {
    latest_first: Arc<VecDeque<Fought>>,
    /// How many each clan has started in the whole game.
    started: Vec<usize>,
}

impl Fought {
    /// Whether anything is known of its foe.
    pub fn can_be_fought_again(&self) -> bool {
        self.battle.has_target() || self.card.is_some()
    }
}

impl RecentBattles {
    pub(super) fn new(clans: usize) -> Self {
        Self { latest_first: Arc::default(), started: vec![0; clans] }
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &Fought> {
        self.latest_first.iter()
    }

    pub fn latest(&self) -> Option<&Fought> {
        self.latest_first.front()
    }

    pub fn started_by(&self, seat: Seat) -> usize {
        self.started.get(seat.index()).copied().unwrap_or_default()
    }

    pub(super) fn add(&mut self, fought: Fought) {
        self.started[fought.seat.index()] += 1;
        let battles = Arc::make_mut(&mut self.latest_first);
        battles.push_front(fought);
        battles.truncate(MOST_REMEMBERED);
    }

    pub(super) fn latest_of(&mut self, seat: Seat) -> Option<&mut Fought> {
        Arc::make_mut(&mut self.latest_first).iter_mut().find(|fought| fought.seat == seat)
    }
}
