//! The actions worth offering to a clan, by its sheet and its cards. The rules allow more, since a sheet may be behind.

use super::abilities::Ability;
use super::campaign::Campaign;
use super::clan::Stat;
use super::moves::{Building, CampaignMove, ClanMove};
use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Battle,
    Buy,
    Gate,
    Settle,
    SellTrophy,
    Use(Ability),
}

impl Campaign {
    pub fn openings(&self, seat: Seat) -> Vec<Opening> {
        let is_free = !self.is_over() && self.combat_under_way().is_none();
        let Some(clan) = self.sheets.clans.get(seat.index()).filter(|_| is_free) else { return Vec::new() };
        let (roster, allows) = (self.roster(seat), |mv| self.check(&CampaignMove::Clan(seat, mv)).is_ok());
        // Persuasion can bring any price down to 1.
        let can_pay = clan.stats[Stat::Gold] > 0 || roster.has(Ability::T7) || roster.has(Ability::L2);
        let action = |ability| (Opening::Use(ability), roster.has(ability) && allows(ClanMove::Use(ability)));
        let all = [
            (Opening::Battle, true),
            (Opening::Buy, self.lodge.offer.is_some() && can_pay),
            (Opening::Gate, allows(ClanMove::Gate(Building::Mine, 0))),
            (Opening::Settle, clan.stats[Stat::Lands] > clan.land_icons.values().sum()),
            (Opening::SellTrophy, clan.stats[Stat::Trophies] > 0),
            action(Ability::T5),
            action(Ability::L1),
            action(Ability::L3),
        ];
        all.into_iter().filter_map(|(opening, is_open)| is_open.then_some(opening)).collect()
    }
}
