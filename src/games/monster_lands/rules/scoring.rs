//! Final scoring. Two of its rates are in the base rulebook, which we do not have, so players enter them.

use super::FULL_TABLE;
use super::clan::{Clan, Sheets, Stat};
use crate::rules::{By, Keyword, keywords};

/// The five-player table, for 1 to 6 or more icons.
const FIVE_PLAYER_POINTS: [u16; 6] = [1, 1, 4, 6, 9, 14];

keywords! {
    Rate {
        /// The gold that makes one point. At 0, gold scores nothing.
        Gold = "gold-rate",
        /// The points for so many icons of one affinity, with fewer than five players.
        Icons1 = "icons.1", Icons2 = "icons.2", Icons3 = "icons.3", Icons4 = "icons.4", Icons5 = "icons.5", Icons6 = "icons.6",
    }
}

/// `None` until it is entered, and then that part of the score counts nothing.
pub type Rates = By<Rate, Option<u16>, 7>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub glory: i32,
    pub reputation: i32,
    pub trophies: i32,
    pub affinities: i32,
    pub gold: i32,
}

impl Rate {
    /// The rates that a table of this size needs.
    pub fn needed(clans: usize) -> &'static [Self] {
        if clans == FULL_TABLE { &Self::ALL[..1] } else { Self::ALL }
    }
}

impl Score {
    pub const fn parts(self) -> [i32; 5] {
        [self.glory, self.reputation, self.trophies, self.affinities, self.gold]
    }

    pub fn total(self) -> i32 {
        self.parts().iter().sum()
    }
}

impl Sheets {
    pub fn has_rates(&self) -> bool {
        Rate::needed(self.clans.len()).iter().all(|rate| self.rates[*rate].is_some())
    }

    /// The points for so many icons of one affinity.
    pub fn points_for(&self, icons: u16) -> Option<u16> {
        match usize::from(icons).min(FIVE_PLAYER_POINTS.len()) {
            0 => Some(0),
            icons if self.clans.len() == FULL_TABLE => Some(FIVE_PLAYER_POINTS[icons - 1]),
            icons => self.rates[Rate::ALL[icons]],
        }
    }

    pub fn score(&self, clan: &Clan) -> Score {
        let icons = self.forge.affinities().map(|affinity| clan.mercenary_icons[affinity] + clan.land_icons[affinity]);
        Score {
            glory: clan.stats[Stat::Glory].into(),
            reputation: clan.stats[Stat::Reputation].into(),
            trophies: clan.stats[Stat::Trophies].into(),
            affinities: icons.filter_map(|icons| self.points_for(icons)).map(i32::from).sum(),
            gold: self.rates[Rate::Gold].and_then(|rate| clan.stats[Stat::Gold].checked_div(rate)).unwrap_or(0).into(),
        }
    }
}
