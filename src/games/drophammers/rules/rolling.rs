//! What each roll is for, and what its faces do.

use std::sync::Arc;

use super::dwarf::{Die, Hand};
use super::fight::{Attack, FoeId};
use super::journey::{Due, Journey, Phase};
use super::moves::Event;
use super::quest::{Day, Power, Trait};
use crate::rules::{Events, Face, Seat};

const LIGHTNING_STRIKE_DICE: usize = 4;
const SOLO_LEAD_DIE: Die = Die { pips: 1, is_fixed: true, is_changed: false };

impl Journey {
    pub fn dice_for(&self, due: Due) -> usize {
        match due {
            Due::Wandering | Due::Bonus { .. } | Due::OwnReroll(..) | Due::MonsterReroll(..) => 1,
            Due::Storm(_) => self.fight.living().count(),
            Due::Strike(..) => LIGHTNING_STRIKE_DICE,
            Due::Monsters => self.fight.living().map(|(foe, _)| self.dice_of(foe)).sum(),
            Due::Dwarf(seat) => {
                let sheet = &self.dwarf(seat).sheet;
                // The fight's round is counted when its first dwarf, the lead, has rolled.
                let round = self.fight.round + u32::from(seat == self.lead);
                let lead_die = seat == self.lead && self.party_size() > 1;
                sheet.dice as usize
                    + usize::from(lead_die)
                    + usize::from(sheet.power == Some(Power::Giant) && round > 1)
            }
        }
    }

    /// How many dice a monster rolls this round.
    pub fn dice_of(&self, foe: FoeId) -> usize {
        let monster = self.monster(foe);
        usize::from(monster.damage.dice)
            + usize::from(monster.special == Some(Trait::SecondHead) && self.fight.round > 1)
    }

    /// Whom each living monster will strike, as things stand.
    pub fn rotation(&self) -> impl Iterator<Item = (FoeId, Seat)> {
        self.fight.living().map(|(foe, _)| foe).zip(self.turn_order().cycle())
    }

    pub(super) fn take_roll(&mut self, due: Due, faces: &[Face], events: &mut Events<Event>) {
        let first = faces[0];
        match due {
            Due::Wandering => {
                if let Day::Rest(wandering) = &Arc::clone(&self.quest).marks[self.day - 1].day {
                    self.meet(&wandering[first], events);
                }
            }
            Due::Dwarf(seat) => {
                events.push(Event::Rolled(seat));
                self.deal_hand(seat, faces);
                self.look_for_doubles(seat, false, events);
            }
            Due::Bonus { seat, on_turn } => {
                events.push(Event::Rolled(seat));
                let dice = &mut self.dwarf_mut(seat).hand.dice;
                dice.push(Die::rolled(first.pips()));
                if dice[0].pips != first.pips() {
                    self.carry_on(seat, on_turn);
                }
            }
            Due::OwnReroll(seat, position) => {
                events.push(Event::Rolled(seat));
                self.dwarf_mut(seat).hand.dice[position].pips = first.pips();
                self.look_for_doubles(seat, true, events);
            }
            Due::MonsterReroll(foe, position) => {
                if let Some(attack) = &mut self.fight.foes[foe.0].attack {
                    attack.dice[position] = first;
                }
                self.offer_reactions(events);
            }
            Due::Storm(seat) => {
                let foes: Vec<_> = self.fight.living().map(|(foe, _)| foe).collect();
                foes.into_iter()
                    .zip(faces)
                    .for_each(|(foe, face)| self.wound(seat, foe, u32::from(face.pips()) - 1, events));
                self.phase = Phase::Placing(seat);
            }
            Due::Strike(seat, foe) => {
                self.wound(seat, foe, pips_of(faces), events);
                self.phase = Phase::Placing(seat);
            }
            Due::Monsters => self.aim_monsters(faces, events),
        }
    }

    fn deal_hand(&mut self, seat: Seat, faces: &[Face]) {
        if seat == self.lead {
            self.round += 1;
            self.fight.round += 1;
            self.fight.foes.iter_mut().for_each(|foe| foe.attack = None);
        }
        let solo_lead = (self.party_size() == 1 && self.dwarf(seat).sheet.dice == 1).then_some(SOLO_LEAD_DIE);
        let dice = faces.iter().map(|face| Die::rolled(face.pips())).chain(solo_lead).collect();
        self.dwarf_mut(seat).hand = Hand { dice, to_play: true, is_in_fight: true, ..Hand::default() };
    }

    pub(super) fn look_for_doubles(&mut self, seat: Seat, on_turn: bool, events: &mut Events<Event>) {
        if self.dwarf(seat).hand.has_new_doubles() {
            self.dwarf_mut(seat).hand.has_had_chain = true;
            self.phase = Phase::Rolling(Due::Bonus { seat, on_turn });
            events.push(Event::Doubles(seat));
        } else {
            self.carry_on(seat, on_turn);
        }
    }

    /// After a dwarf's dice have settled: back to their turn, or on to the next to roll.
    fn carry_on(&mut self, seat: Seat, on_turn: bool) {
        let next_to_roll = self.turn_order().find(|seat| !self.dwarf(*seat).hand.to_play);
        self.phase = match next_to_roll {
            _ if on_turn => Phase::Placing(seat),
            Some(next) => Phase::Rolling(Due::Dwarf(next)),
            None => Phase::Placing(self.lead),
        };
    }

    /// Deals the faces out to the living monsters in order, and fixes their targets.
    pub(super) fn aim_monsters(&mut self, mut faces: &[Face], events: &mut Events<Event>) {
        for (foe, target) in self.rotation().collect::<Vec<_>>() {
            let dice = faces.split_off(..self.dice_of(foe)).unwrap_or_default().to_vec();
            self.fight.foes[foe.0].attack = Some(Attack { target, dice, mirrored_by: None, is_repulsed: false });
        }
        self.offer_reactions(events);
    }

    /// Waits only if someone can react.
    pub(super) fn offer_reactions(&mut self, events: &mut Events<Event>) {
        self.phase = Phase::Reacting;
        if Seat::all(self.party_size()).all(|seat| self.legal_for(seat).is_empty()) {
            self.close_round(events);
        }
    }
}

pub(super) fn pips_of(faces: &[Face]) -> u32 {
    faces.iter().map(|face| u32::from(face.pips())).sum()
}
