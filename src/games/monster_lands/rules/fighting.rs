//! Starting a battle, ending it, and what it leaves a clan to settle. Like the other actions, these run on a copy.

use super::abilities::{Ability, Family, Tile, Weapon};
use super::battle::{Battle, Fault, Figure, Figures, Goal};
use super::campaign::Campaign;
use super::cards::{FoeCard, check_name};
use super::clan::{Clan, Place, Stat};
use super::combat::{Combat, Errand, Stage};
use super::moves::{Armament, ClanMove, Outcome, Refusal, Step};
use super::recent::{Fought, RecentBattles};
use crate::rules::{Seat, require};

impl Campaign {
    /// The battle with one of the clan's weapons and its tile's numbers filled in.
    pub fn armed(&self, seat: Seat, mut battle: Battle, armament: Option<Armament>) -> Result<Battle, Refusal> {
        if let Some(armament) = armament {
            let weapon = self.weapon_at(seat, armament)?;
            let tile = self.lodge.tile(weapon.ability).ok_or(Refusal::NumbersUnknown(weapon.ability))?;
            Tile::FIGURES.into_iter().for_each(|figure| battle.figures[figure] = tile.0[figure]);
            battle.weapon = Some(weapon);
        }
        Ok(battle)
    }

    pub fn weapon_at(&self, seat: Seat, armament: Armament) -> Result<Weapon, Refusal> {
        match armament {
            Armament::Path(path) => self.paths(seat).get(path).map(|path| path.weapon).ok_or(Refusal::NoSuchPath),
            Armament::Stored => self.sheets.clans.get(seat.index()).and_then(Clan::stored).ok_or(Refusal::StoreEmpty),
        }
    }

    /// The clan's battle that has ended, until it collects or moves on.
    pub fn aftermath(&self, seat: Seat) -> Option<&Combat> {
        self.aftermaths.get(seat.index())?.as_ref()
    }

    /// The clan that is fighting, or else those that have yet to collect.
    pub fn seats_in_battle(&self) -> Vec<Seat> {
        let fighter = self.combat_under_way().map(|(seat, _)| seat);
        let is_due = |seat: &Seat| fighter.map_or(self.aftermath(*seat).is_some(), |fighter| fighter == *seat);
        Seat::all(self.aftermaths.len()).filter(is_due).collect()
    }

    /// The first clan that has an aftermath.
    pub fn unsettled(&self) -> Option<Seat> {
        Seat::all(self.aftermaths.len()).find(|seat| self.aftermath(*seat).is_some())
    }

    pub fn recent_battles(&self) -> &RecentBattles {
        &self.recent
    }

    /// That of the clan's latest battle.
    pub fn errand(&self, seat: Seat) -> Errand {
        self.errands.get(seat.index()).cloned().unwrap_or_default()
    }

    pub(super) fn plan_errand(
        &mut self,
        seat: Seat,
        position: Option<usize>,
        foe: Option<FoeCard>,
        rewards: Figures,
    ) -> Result<(), Refusal> {
        foe.iter().try_for_each(|card| check_name(&card.name))?;
        Fault::in_ranges(&rewards).map_or(Ok(()), |fault| Err(Refusal::Figure(fault)))?;
        let id_at = |position| self.rosters[seat.index()].id_at(position).ok_or(Refusal::NoSuchMercenary);
        let mercenary = position.map(id_at).transpose()?;
        self.next_errands[seat.index()] = Errand { mercenary, path: None, foe, rewards };
        Ok(())
    }

    pub(super) fn name_foe(&mut self, seat: Seat, card: &FoeCard) -> Result<(), Refusal> {
        check_name(&card.name)?;
        require(self.recent.started_by(seat) > 0, Refusal::NoBattle)?;
        self.errands[seat.index()].foe = Some(card.clone());
        if let Some(fought) = self.recent.latest_of(seat) {
            fought.card = Some(card.clone());
        }
        Ok(())
    }

    pub(super) fn start_battle(
        &mut self,
        seat: Seat,
        battle: Battle,
        armament: Option<Armament>,
    ) -> Result<(), Refusal> {
        let battle = self.armed(seat, battle, armament)?;
        battle.fault().map_or(Ok(()), |fault| Err(Refusal::Figure(fault)))?;
        self.send_out(seat, battle, armament)
    }

    /// A battle that was rolled by hand needs no values to reach.
    pub(super) fn declare(
        &mut self,
        seat: Seat,
        Outcome { goal, defended, fired }: Outcome,
        battle: Battle,
        armament: Option<Armament>,
    ) -> Result<(), Refusal> {
        let battle = self.armed(seat, battle, armament)?;
        Fault::in_ranges(&battle.figures).map_or(Ok(()), |fault| Err(Refusal::Figure(fault)))?;
        goal.filter(|goal| !battle.foe.goals().contains(goal)).map_or(Ok(()), |goal| Err(Refusal::NotReached(goal)))?;
        self.send_out(seat, battle, armament)?;

        let mut combat = Combat { stage: Stage::Over(goal), ..Combat::new(battle) };
        if defended {
            combat.weapon = combat.weapon.ok_or(Refusal::CannotDefend)?.after_use();
        }
        if fired {
            let weapon = combat.weapon.ok_or(Refusal::CannotFire)?;
            (combat.fired, combat.weapon) = (Some(weapon), weapon.after_use());
        }
        self.carry_on(seat, combat)
    }

    fn send_out(&mut self, seat: Seat, battle: Battle, armament: Option<Armament>) -> Result<(), Refusal> {
        self.check_in_game([battle.monster_affinity, battle.land_affinity])?;
        if let Some(weapon) = battle.weapon {
            require(weapon.ability.family() == Family::Weapon, Refusal::NotAWeapon(weapon.ability))?;
        }
        let path = match armament {
            Some(Armament::Stored) => {
                self.play(seat, ClanMove::Deploy(Place::Land)).map(|()| Some(self.weapons_sent))?
            }
            Some(Armament::Path(position)) => self.paths(seat).get(position).map(|path| path.id),
            None => None,
        };
        let errand = Errand { path, ..std::mem::take(&mut self.next_errands[seat.index()]) };
        self.recent.add(Fought { seat, battle: battle.paying_also(&errand.rewards), card: errand.foe.clone() });
        self.errands[seat.index()] = errand;
        let clan = self.clan(seat);
        clan.add(Stat::Tokens, -battle.figures[Figure::Tokens]);
        clan.add(Stat::Traps, -battle.figures[Figure::Traps]);
        clan.add(Stat::Venoms, -battle.venoms());
        clan.add(Stat::HanabayOut, battle.has(Ability::T5).into());
        self.combat = Some((seat, Combat::new(battle)));
        Ok(())
    }

    pub(super) fn fight(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let (fighter, combat) = self.combat_under_way().ok_or(Refusal::NoBattle)?;
        require(fighter == seat, Refusal::BattleUnderWay(fighter))?;
        let mut combat = combat.clone();
        combat.play(step)?;
        self.carry_on(seat, combat)
    }

    /// Takes in what a step has done to the weapon, and the end of the battle if it has come.
    fn carry_on(&mut self, seat: Seat, combat: Combat) -> Result<(), Refusal> {
        match (self.errand(seat).path.and_then(|id| self.path_position(seat, id)), combat.weapon) {
            (Some(path), Some(weapon)) => self.paths[seat.index()][path].weapon = weapon,
            (Some(path), None) => {
                let spent = self.take_from(seat, path)?;
                self.lodge.discard(Some(spent));
            }
            (None, _) => {}
        }
        if let Stage::Over(goal) = combat.stage {
            goal.into_iter().for_each(|goal| win(self.clan(seat), &combat, goal));
            self.aftermaths[seat.index()] = Some(combat.clone());
        }
        self.combat = Some((seat, combat));
        Ok(())
    }

    /// It need not wait for another clan's battle.
    pub(super) fn collect(&mut self, seat: Seat, rewards: &Figures, has_fallen: bool) -> Result<(), Refusal> {
        Fault::in_ranges(rewards).map_or(Ok(()), |fault| Err(Refusal::Figure(fault)))?;
        let Combat { stage, battle, .. } = self.aftermaths[seat.index()].take().ok_or(Refusal::NothingToCollect)?;
        let goal = if let Stage::Over(goal) = stage { goal } else { None };
        require(goal.is_some() || *rewards == Figures::default(), Refusal::NothingToCollect)?;
        goal.into_iter().for_each(|goal| pay(self.clan(seat), rewards, goal));
        self.clan(seat).add(Stat::Mercenaries, -i32::from(has_fallen));
        // A loss says nothing of what the card pays.
        if let Some(fought) = self.recent.latest_of(seat).filter(|_| goal.is_some()) {
            fought.battle = battle.paying_also(rewards);
        }
        Ok(())
    }
}

fn win(clan: &mut Clan, combat: &Combat, goal: Goal) {
    pay(clan, &combat.battle.figures, goal);
    match goal {
        Goal::Conquest => clan.add(Stat::Lands, 1),
        Goal::Capture | Goal::Kill => clan.add(Stat::Glory, combat.fired.map_or(0, Weapon::glory)),
    }
}

fn pay(clan: &mut Clan, rewards: &Figures, goal: Goal) {
    clan.add(Stat::Glory, rewards[Figure::Glory]);
    clan.add(Stat::Reputation, rewards[Figure::Reputation]);
    clan.add(Stat::Gold, rewards[Figure::Gold]);
    clan.add(Stat::Trophies, if goal == Goal::Conquest { 0 } else { rewards[Figure::Trophy] });
}
