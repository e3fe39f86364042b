//! The monsters' blows, and the end of a round.

use super::charts::Ability;
use super::dwarf::Hand;
use super::fight::{Foe, FoeId, MIRROR_BLOCKS, REPULSE_BLOCKS};
use super::journey::{Due, Ending, Journey, Phase};
use super::moves::{Event, Target};
use super::quest::{LARGEST_FIGHT, Power, Trait};
use super::rolling::pips_of;
use crate::rules::{Events, Keyword, Seat};

/// What becomes of one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blow {
    /// After Force Field, and before any block.
    pub incoming: u32,
    pub reflected: u32,
    pub landed: u32,
}

impl Journey {
    pub fn blow(&self, foe: FoeId) -> Blow {
        let Some(attack) = &self.fight.foes[foe.0].attack else { return Blow::default() };
        let force_field = u32::from(self.dwarf(attack.target).sheet.has(Ability::Field));
        let incoming = self.monster(foe).damage.with_pips(pips_of(&attack.dice)).saturating_sub(force_field);
        let reflected = attack.mirrored_by.map_or(0, |_| incoming.min(MIRROR_BLOCKS));
        let landed = (incoming - reflected).saturating_sub(if attack.is_repulsed { REPULSE_BLOCKS } else { 0 });
        Blow { incoming, reflected, landed }
    }

    pub(super) fn close_round(&mut self, events: &mut Events<Event>) {
        self.land_blows(events);
        self.regenerate(events);
        self.cross_off_squares(events);
        self.award_xp(events);
        let is_overrun = !self.bring_newcomers(events);

        self.fight.foes.iter_mut().for_each(|foe| foe.hp.write_down());
        self.fight.used.clear();
        self.fight.was_attacked = false;
        for dwarf in &mut self.dwarves {
            dwarf.sheet.hp.write_down();
            dwarf.hand = Hand::default();
        }
        let mut leftward = self.lead.clockwise(self.party_size()).skip(1).chain([self.lead]);
        match leftward.find(|seat| self.dwarf(*seat).sheet.is_alive()) {
            None => self.end(Ending::AllDead, events),
            Some(_) if is_overrun => self.end(Ending::Overrun, events),
            Some(next) => {
                self.lead = next;
                self.after_levels(events);
            }
        }
    }

    /// Waits for every level to be chosen, then goes on to the next round or the next day.
    pub(super) fn after_levels(&mut self, events: &mut Events<Event>) {
        if self.dwarves.iter().any(|dwarf| dwarf.levels_owed > 0) {
            self.phase = Phase::Levelling;
        } else if self.fight.is_won() {
            events.push(Event::FightWon);
            self.finish_day(events);
        } else {
            self.phase = Phase::Rolling(Due::Dwarf(self.lead));
        }
    }

    fn land_blows(&mut self, events: &mut Events<Event>) {
        for foe in (0..self.fight.foes.len()).map(FoeId) {
            let Some(attack) = &self.fight.foes[foe.0].attack else { continue };
            let (seat, mirrored_by, blow) = (attack.target, attack.mirrored_by, self.blow(foe));
            let poisons = self.monster(foe).special == Some(Trait::Poison);
            let sheet = &mut self.dwarf_mut(seat).sheet;
            let taken = sheet.hp.lower(blow.landed);
            if poisons {
                sheet.poison += taken;
            }
            events.push(Event::Struck { foe, seat, damage: blow.landed });
            if taken > 0 && !sheet.is_alive() {
                events.push(Event::Fell(seat));
            }
            if let Some(by) = mirrored_by {
                self.wound(by, foe, blow.reflected, events);
            }
        }
    }

    fn regenerate(&mut self, events: &mut Events<Event>) {
        for (index, foe) in self.fight.foes.iter_mut().enumerate().filter(|(_, foe)| foe.is_alive()) {
            if let Some(Trait::Regenerate(most)) = self.quest.monsters[foe.kind].special {
                let amount = foe.hp.raise(most.into(), foe.healing_limit);
                if amount > 0 {
                    events.push(Event::Regenerated { foe: FoeId(index), amount });
                }
            }
        }
        for seat in Seat::all(self.party_size()) {
            match self.dwarf(seat).sheet.power.filter(|_| self.dwarf(seat).sheet.is_alive()) {
                Some(Power::Troll) => self.heal(seat, 1, events),
                Some(Power::Ogre) => self.heal(seat, 2, events),
                _ => {}
            }
        }
    }

    fn cross_off_squares(&mut self, events: &mut Events<Event>) {
        for placed in std::mem::take(&mut self.fight.placed) {
            let Target::Fill(square) = placed.target else { continue };
            let chart =
                if square.is_shared() { &mut self.tribe } else { &mut self.dwarves[placed.seat.index()].sheet.chart };
            chart.set(square, true);
            for ability in Ability::all() {
                let line = ability.line(&self.quest.columns);
                if line.has(square) && chart.has_all(line) {
                    events.push(Event::Unlocked((!square.is_shared()).then_some(placed.seat), ability));
                }
            }
        }
    }

    fn award_xp(&mut self, events: &mut Events<Event>) {
        let xp = std::mem::take(&mut self.fight.xp_won);
        if xp == 0 {
            return;
        }
        events.push(Event::GainedXp(xp));
        for dwarf in self.dwarves.iter_mut().filter(|dwarf| dwarf.hand.is_in_fight) {
            dwarf.levels_owed += dwarf.sheet.gain_xp(xp);
        }
    }

    /// Reinforces a fight that nobody attacked. False if there would be too many.
    fn bring_newcomers(&mut self, events: &mut Events<Event>) -> bool {
        if self.fight.was_attacked || self.fight.is_won() {
            return true;
        }
        self.fight.idle_rounds += 1;
        let count = self.fight.idle_rounds;
        if self.fight.living().count() + count > LARGEST_FIGHT {
            return false;
        }
        let newcomer = Foe { is_newcomer: true, ..Foe::new(self.fight.foes[0].kind, &self.quest, self.party_size()) };
        self.fight.foes.extend(vec![newcomer; count]);
        events.push(Event::Newcomers(count));
        true
    }
}
