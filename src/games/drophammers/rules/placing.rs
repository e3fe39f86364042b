//! What a seat's legal move does.

use super::charts::Ability;
use super::checks::RESURRECT_COST;
use super::dwarf::RETALIATE_COST;
use super::fight::{FoeId, Placed};
use super::journey::{Due, Journey, Phase};
use super::moves::{Event, Gain, SeatMove, Target};
use super::quest::Power;
use crate::rules::{Events, Seat};

pub const BERZERK_BONUS: u32 = 3;
pub const HAMMER_DROP_BONUS: u32 = 8;
pub const HP_PER_LEVEL: u32 = 5;

impl Journey {
    pub(super) fn play(&mut self, seat: Seat, mv: &SeatMove, events: &mut Events<Event>) {
        match mv {
            SeatMove::Lead => (self.lead, self.phase) = (seat, Phase::Travelling),
            SeatMove::Name(name) => self.dwarf_mut(seat).sheet.hammer.clone_from(name),
            SeatMove::Dwarf(portrait) => self.dwarf_mut(seat).sheet.portrait = Some(*portrait),
            SeatMove::Place(target, dice) => self.place(seat, *target, dice, events),
            SeatMove::Luck(pips) => self.change_die(seat, Ability::Luck, *pips, pips + 1, events),
            SeatMove::Boost(pips) => self.change_die(seat, Ability::Boost, *pips, 6, events),
            SeatMove::Retaliate(pips) => {
                let position = self.dwarf_mut(seat).hand.take_for_reroll(*pips);
                self.retaliate(seat, Due::OwnReroll(seat, position));
            }
            SeatMove::RetaliateOn(foe, face) => {
                let mut dice = self.fight.foes[foe.0].attack.iter().flat_map(|attack| &attack.dice);
                let position = dice.position(|die| die == face).unwrap_or_default();
                self.retaliate(seat, Due::MonsterReroll(*foe, position));
            }
            SeatMove::Block(foe) | SeatMove::Reflect(foe) => {
                match (&mut self.fight.foes[foe.0].attack, mv) {
                    (Some(attack), SeatMove::Block(_)) => attack.is_repulsed = true,
                    (Some(attack), _) => attack.mirrored_by = Some(seat),
                    (None, _) => {}
                }
                self.offer_reactions(events);
            }
            SeatMove::Level(gain) => self.level_up(seat, *gain, events),
            SeatMove::Done => self.end_turn(seat, events),
        }
    }

    fn place(&mut self, seat: Seat, target: Target, dice: &[u8], events: &mut Events<Event>) {
        let sum: u32 = dice.iter().copied().map(u32::from).sum();
        self.dwarf_mut(seat).hand.place(dice);
        self.fight.placed.push(Placed { seat, target, dice: dice.to_vec() });
        self.fight.used.extend(target.ability().map(|ability| (seat, ability)));
        self.fight.was_attacked |= target.is_attack();
        match target {
            Target::Fill(_) | Target::Repulse | Target::Mirror => {}
            Target::Hit(foe) => self.wound(seat, foe, sum, events),
            Target::Aid => self.heal(seat, sum.div_ceil(2), events),
            Target::Heal(patient) => self.heal(patient, sum, events),
            Target::Berzerk => self.share_out(seat, sum + BERZERK_BONUS, events),
            Target::Drop => self.share_out(seat, sum + HAMMER_DROP_BONUS, events),
            Target::Storm => self.phase = Phase::Rolling(Due::Storm(seat)),
            Target::Strike(foe) => self.phase = Phase::Rolling(Due::Strike(seat, foe)),
            Target::Absorb(foe) => {
                self.wound(seat, foe, sum, events);
                let power = self.monster(foe).power;
                self.dwarf_mut(seat).sheet.power = power;
                power.into_iter().for_each(|power| events.push(Event::Absorbed(seat, power)));
            }
            Target::Resurrect(dead) => {
                let dwarf = self.dwarf_mut(dead);
                dwarf.sheet.xp -= RESURRECT_COST;
                dwarf.sheet.restore();
                dwarf.hand.is_in_fight = true;
            }
        }
    }

    fn change_die(&mut self, seat: Seat, ability: Ability, from: u8, to: u8, events: &mut Events<Event>) {
        let hand = &mut self.dwarf_mut(seat).hand;
        if let Some(position) = hand.changeable(from, ability) {
            (hand.dice[position].pips, hand.dice[position].is_changed) = (to, true);
        }
        self.fight.used.push((seat, ability));
        self.look_for_doubles(seat, true, events);
    }

    fn retaliate(&mut self, seat: Seat, reroll: Due) {
        self.dwarf_mut(seat).sheet.xp -= RETALIATE_COST;
        self.fight.used.push((seat, Ability::Retaliate));
        self.phase = Phase::Rolling(reroll);
    }

    fn share_out(&mut self, seat: Seat, total: u32, events: &mut Events<Event>) {
        let foes: Vec<_> = self.fight.living().map(|(foe, _)| foe).collect();
        let each = total.div_ceil(foes.len() as u32);
        foes.into_iter().for_each(|foe| self.wound(seat, foe, each, events));
    }

    pub(super) fn wound(&mut self, by: Seat, id: FoeId, damage: u32, events: &mut Events<Event>) {
        let is_venomous = self.dwarf(by).sheet.power == Some(Power::Spider);
        let foe = &mut self.fight.foes[id.0];
        let taken = foe.hp.lower(damage);
        if is_venomous {
            foe.healing_limit -= taken;
        }
        if taken > 0 && !foe.is_alive() && !(foe.is_newcomer && self.house_rules.no_newcomer_xp) {
            self.fight.xp_won += 1;
        }
        events.push(Event::Wounded { foe: id, by, damage, left: foe.hp.now });
    }

    pub(super) fn heal(&mut self, seat: Seat, amount: u32, events: &mut Events<Event>) {
        let amount = self.dwarf_mut(seat).sheet.heal(amount);
        if amount > 0 {
            events.push(Event::Healed { seat, amount });
        }
    }

    fn end_turn(&mut self, seat: Seat, events: &mut Events<Event>) {
        let hand = &mut self.dwarf_mut(seat).hand;
        hand.dice.clear();
        hand.to_play = false;
        let next = self.turn_order().find(|seat| self.dwarf(*seat).hand.to_play);
        match next {
            Some(next) => self.phase = Phase::Placing(next),
            None if self.dice_for(Due::Monsters) > 0 => self.phase = Phase::Rolling(Due::Monsters),
            None => self.aim_monsters(&[], events),
        }
    }

    fn level_up(&mut self, seat: Seat, gain: Gain, events: &mut Events<Event>) {
        let dwarf = self.dwarf_mut(seat);
        dwarf.levels_owed -= 1;
        match gain {
            Gain::Die => dwarf.sheet.dice += 1,
            Gain::Hp => {
                dwarf.sheet.max_hp += HP_PER_LEVEL;
                if dwarf.sheet.is_alive() {
                    dwarf.sheet.heal(HP_PER_LEVEL);
                    dwarf.sheet.hp.write_down();
                }
            }
        }
        self.after_levels(events);
    }
}
