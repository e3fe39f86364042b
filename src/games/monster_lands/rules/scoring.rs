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

impl Rate {
    /// The rates that a table of this size needs.
    pub fn needed(clans: usize) -> &'static [Self] {
        if clans == FULL_TABLE { &Self::ALL[..1] } else { Self::ALL }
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

    pub fn score(&self, clan: &Clan) -> i32 {
        self.points(clan).iter().sum()
    }

    /// Those from Glory, Reputation, trophies, affinities and gold.
    pub fn points(&self, clan: &Clan) -> [i32; 5] {
        let icons = self.forge.affinities().map(|affinity| clan.mercenary_icons[affinity] + clan.land_icons[affinity]);
        let affinities = icons.filter_map(|icons| self.points_for(icons)).map(i32::from).sum();
        let gold = self.rates[Rate::Gold].and_then(|rate| clan.stats[Stat::Gold].checked_div(rate)).unwrap_or(0);
        let stat = |stat| i32::from(clan.stats[stat]);
        [stat(Stat::Glory), stat(Stat::Reputation), stat(Stat::Trophies), affinities, gold.into()]
    }
}
