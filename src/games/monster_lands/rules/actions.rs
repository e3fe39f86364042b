//! What a clan's move does. A refusal may leave the campaign half changed, so these run on a copy.

use super::FULL_TABLE;
use super::abilities::{Ability, Side, Weapon};
use super::battle::Affinity;
use super::campaign::Campaign;
use super::clan::{Clan, Path, SheetCell, Stat};
use super::moves::{Building, ClanMove, Purchase, Refusal};
use crate::rules::{Seat, require};

const GOLD_PER_TROPHY_POINT: i32 = 5;
const HANABAY_PRICE: u16 = 3;
const MINE_GOLD: i32 = 2;
const FROM_ALCHEMIST: u16 = 2;

impl Campaign {
    pub(super) fn play(&mut self, seat: Seat, mv: ClanMove) -> Result<(), Refusal> {
        if !matches!(mv, ClanMove::Step(_) | ClanMove::Collect { .. }) {
            self.check_no_battle()?;
        }
        // Seeing to its weapon is part of settling a battle.
        if !matches!(mv, ClanMove::Collect { .. } | ClanMove::Return { .. } | ClanMove::Scrap(_)) {
            self.aftermaths[seat.index()] = None;
        }
        match mv {
            ClanMove::Buy(purchase) => self.buy(seat, purchase),
            ClanMove::Deploy(place) => {
                let weapon = self.clan(seat).store(None).ok_or(Refusal::StoreEmpty)?;
                self.weapons_sent += 1;
                self.paths[seat.index()].push(Path { id: self.weapons_sent, place, weapon });
                Ok(())
            }
            ClanMove::Return { path, replacing } => {
                self.take_from(seat, path).and_then(|weapon| self.keep(seat, weapon, replacing))
            }
            ClanMove::Scrap(path) => self.take_from(seat, path).map(|weapon| self.lodge.discard(Some(weapon))),
            ClanMove::Gate(building, number) => self.enter_by_gate(seat, building, number),
            ClanMove::Settle { land, mercenary } => self.settle(seat, land, mercenary),
            ClanMove::Use(ability) => self.use_action(seat, ability),
            ClanMove::Sell(points) => {
                let clan = self.clan(seat);
                require(
                    (1..=clan.stats[Stat::Trophies]).contains(&points),
                    Refusal::NotEnoughTrophies(clan.stats[Stat::Trophies]),
                )?;
                clan.add(Stat::Trophies, -i32::from(points));
                clan.add(Stat::Gold, GOLD_PER_TROPHY_POINT * i32::from(points));
                Ok(())
            }
            ClanMove::Send { mercenary, foe, rewards } => self.plan_errand(seat, mercenary, foe, rewards),
            ClanMove::Battle(battle, armament) => self.start_battle(seat, battle, armament),
            ClanMove::Declare(outcome, battle, armament) => self.declare(seat, outcome, battle, armament),
            ClanMove::Collect { rewards, has_fallen } => self.collect(seat, &rewards, has_fallen),
            ClanMove::Step(step) => self.fight(seat, step),
        }
    }

    pub(super) fn clan(&mut self, seat: Seat) -> &mut Clan {
        &mut self.sheets.clans[seat.index()]
    }

    fn pay(&mut self, seat: Seat, price: u16) -> Result<(), Refusal> {
        let gold = &mut self.clan(seat).stats[Stat::Gold];
        *gold = gold.checked_sub(price).ok_or(Refusal::CannotAfford { price, gold: *gold })?;
        Ok(())
    }

    /// Uses up the Second Gate or the Affinity Link.
    fn spend(&mut self, seat: Seat, privilege: Stat, if_used: Refusal) -> Result<(), Refusal> {
        require(self.paths.len() == FULL_TABLE, Refusal::NeedsFivePlayers)?;
        require(std::mem::replace(&mut self.clan(seat).stats[privilege], 1) == 0, if_used)
    }

    fn buy(&mut self, seat: Seat, purchase: Purchase) -> Result<(), Refusal> {
        let price = self.lodge.price(purchase)?;
        if purchase.by_gate {
            self.spend(seat, Stat::GateUsed, Refusal::GateUsed)?;
        }
        self.pay(seat, price)?;
        let ability = self.lodge.offer.take().ok_or(Refusal::NothingOnOffer)?;
        self.keep(seat, Weapon { ability, side: Side::New }, purchase.replacing)
    }

    fn keep(&mut self, seat: Seat, weapon: Weapon, replacing: bool) -> Result<(), Refusal> {
        let displaced = self.clan(seat).store(Some(weapon));
        self.lodge.discard(displaced);
        require(replacing || displaced.is_none(), Refusal::StoreFull)
    }

    pub(super) fn take_from(&mut self, seat: Seat, path: usize) -> Result<Weapon, Refusal> {
        require(path < self.paths(seat).len(), Refusal::NoSuchPath)?;
        Ok(self.paths[seat.index()].remove(path).weapon)
    }

    fn enter_by_gate(&mut self, seat: Seat, building: Building, number: u16) -> Result<(), Refusal> {
        self.spend(seat, Stat::GateUsed, Refusal::GateUsed)?;
        let clan = self.clan(seat);
        match building {
            Building::Mine => clan.add(Stat::Gold, MINE_GOLD),
            Building::Alchemist => {
                let venoms = FROM_ALCHEMIST.checked_sub(number).ok_or(Refusal::TwoFromAlchemist)?;
                clan.add(Stat::Potions, number.into());
                clan.add(Stat::Venoms, venoms.into());
            }
            Building::Lodge | Building::Tavern | Building::Armory | Building::Bazaar => self.pay(seat, number)?,
        }
        Ok(())
    }

    pub(super) fn check_in_game(&self, affinities: [Option<Affinity>; 2]) -> Result<(), Refusal> {
        let is_absent = |affinity: &Affinity| !self.sheets.forge.affinities().any(|present| present == *affinity);
        affinities
            .into_iter()
            .flatten()
            .find(is_absent)
            .map_or(Ok(()), |absent| Err(Refusal::AffinityNotInGame(absent)))
    }

    fn settle(&mut self, seat: Seat, land: Affinity, mercenary: Affinity) -> Result<(), Refusal> {
        self.check_in_game([Some(land), Some(mercenary)])?;
        if land != mercenary {
            self.spend(seat, Stat::LinkUsed, Refusal::LinkUsed)?;
        }
        let icons = &mut self.clan(seat).land_icons[land];
        *icons = (*icons + 1).min(SheetCell::LandIcons(land).most());
        Ok(())
    }

    fn use_action(&mut self, seat: Seat, ability: Ability) -> Result<(), Refusal> {
        let (stat, amount) = match ability {
            Ability::T5 => {
                require(self.clan(seat).stats[Stat::HanabayOut] == 0, Refusal::HanabayIsOut)?;
                self.pay(seat, HANABAY_PRICE)?;
                (Stat::ExtraDice, 1)
            }
            Ability::L1 => (Stat::Tokens, 2),
            Ability::L3 => (Stat::ExtraDice, 2),
            _ => return Err(Refusal::NotAnAction(ability)),
        };
        self.clan(seat).add(stat, amount);
        self.rosters[seat.index()].note_use(ability);
        Ok(())
    }
}
