//! Where the casual player puts its dice: the first of a list of habits that applies.

use std::cmp::Reverse;

use super::sums::{Sums, total};
use crate::games::drophammers::rules::{FoeId, Journey, SeatMove, Square, Target};
use crate::rules::Seat;

/// The pips that a square may waste while monsters are alive.
const SPARE_PIPS: u32 = 2;
/// The HP that every dwarf must be sure to keep for the party to feel safe.
const SAFE_MARGIN: i64 = 4;
/// The least blow, at its worst, that is worth a die to block.
const HEAVY_BLOW: u32 = 5;
/// Below this HP, the dice that Lightning Strike takes do as well on the monster itself.
const WORTH_A_STRIKE: u32 = 13;

pub struct Turn<'a> {
    journey: &'a Journey,
    seat: Seat,
    /// From low to high.
    dice: Vec<u8>,
    sums: Sums,
}

impl<'a> Turn<'a> {
    pub fn new(journey: &'a Journey, seat: Seat) -> Self {
        let mut dice = journey.dwarf(seat).hand.pips();
        dice.sort_unstable();
        Self { journey, seat, sums: Sums::of(&dice), dice }
    }

    pub fn next_move(&self) -> SeatMove {
        if self.dice.is_empty() {
            return SeatMove::Done;
        }
        let habits: &[fn(&Self) -> Option<SeatMove>] = if self.journey.fight().is_won() {
            &[Self::improve_a_die, Self::resurrect, Self::heal_the_weak, Self::fill_freely, Self::heal_anyone]
        } else {
            &[
                Self::improve_a_die,
                Self::absorb,
                Self::resurrect,
                Self::fill_the_shared_chart,
                Self::kill_the_last,
                Self::rescue,
                Self::hit_them_all,
                Self::block,
                Self::kill,
                Self::fill_own_chart,
                Self::strike,
                Self::hit_the_weakest,
            ]
        };
        habits.iter().find_map(|habit| habit(self)).unwrap_or(SeatMove::Done)
    }

    fn improve_a_die(&self) -> Option<SeatMove> {
        let boosts = self.dice.iter().filter(|pips| **pips < 6).map(|pips| SeatMove::Boost(*pips));
        let lucks = self.dice.iter().rev().map(|pips| SeatMove::Luck(*pips));
        boosts.chain(lucks).find(|mv| self.journey.check_seat(self.seat, mv).is_ok())
    }

    fn absorb(&self) -> Option<SeatMove> {
        self.foes().find_map(|(foe, hp)| self.place(Target::Absorb(foe), hp))
    }

    fn resurrect(&self) -> Option<SeatMove> {
        self.journey.party().find_map(|(dead, _)| self.power(Target::Resurrect(dead)))
    }

    fn kill_the_last(&self) -> Option<SeatMove> {
        (self.foes().count() == 1).then(|| self.kill())?
    }

    fn kill(&self) -> Option<SeatMove> {
        let within_reach = self.foes().filter(|(_, hp)| *hp <= total(&self.dice));
        let (foe, hp) = within_reach.max_by_key(|(foe, hp)| (self.worst_blow(*foe), Reverse(*hp)))?;
        self.place(Target::Hit(foe), hp)
    }

    /// Heals a dwarf who could fall this round.
    fn rescue(&self) -> Option<SeatMove> {
        let patient =
            self.journey.turn_order().filter(|seat| self.margin(*seat) <= 0).min_by_key(|seat| self.margin(*seat))?;
        let wanted = self.wounds(patient).min(self.highest());
        let first_aid = || (patient == self.seat).then(|| self.place(Target::Aid, wanted))?;
        let healing = self.place(Target::Heal(patient), wanted).or_else(first_aid);
        healing.filter(|mv| wanted >= 3 && self.leaves_an_attack(mv))
    }

    fn heal_the_weak(&self) -> Option<SeatMove> {
        self.heal_among(|seat| 2 * self.journey.dwarf(seat).sheet.hp.now <= self.journey.dwarf(seat).sheet.max_hp)
    }

    fn heal_anyone(&self) -> Option<SeatMove> {
        self.heal_among(|_| true)
    }

    fn heal_among(&self, is_patient: impl Fn(Seat) -> bool) -> Option<SeatMove> {
        let patients = self.journey.turn_order().filter(|seat| is_patient(*seat));
        let patient = patients.max_by_key(|seat| self.wounds(*seat))?;
        let most = total(&self.dice);
        let first_aid =
            || is_patient(self.seat).then(|| self.place(Target::Aid, (2 * self.wounds(self.seat)).min(most)))?;
        self.place(Target::Heal(patient), self.wounds(patient).min(most)).or_else(first_aid)
    }

    fn hit_them_all(&self) -> Option<SeatMove> {
        let storm = || (self.foes().count() >= 2).then(|| self.power(Target::Storm))?;
        self.power(Target::Drop).or_else(storm).or_else(|| self.power(Target::Berzerk))
    }

    fn block(&self) -> Option<SeatMove> {
        // A monster that this hand can kill is better killed than blocked.
        let is_needed = self.foes().any(|(foe, hp)| self.worst_blow(foe) >= HEAVY_BLOW && hp > total(&self.dice));
        let block = is_needed.then(|| self.power(Target::Mirror).or_else(|| self.power(Target::Repulse)))?;
        block.filter(|mv| self.leaves_an_attack(mv))
    }

    fn strike(&self) -> Option<SeatMove> {
        let (foe, _) = self.foes().filter(|(_, hp)| *hp >= WORTH_A_STRIKE).min_by_key(|(_, hp)| *hp)?;
        self.power(Target::Strike(foe))
    }

    fn hit_the_weakest(&self) -> Option<SeatMove> {
        let (foe, _) = self.foes().min_by_key(|(_, hp)| *hp)?;
        self.place(Target::Hit(foe), total(&self.dice))
    }

    fn fill_freely(&self) -> Option<SeatMove> {
        self.fill(Square::all(), |_, _| true)
    }

    fn fill_the_shared_chart(&self) -> Option<SeatMove> {
        self.fill_thriftily(Square::tribe())
    }

    /// A lone dwarf has no dice to spare for their own chart until the shared one is full.
    fn fill_own_chart(&self) -> Option<SeatMove> {
        let can_spare = self.journey.party_size() > 1 || self.journey.tribe().has_all(Square::tribe().collect());
        can_spare.then(|| self.fill_thriftily(Square::own()))?
    }

    /// In mid-fight, only if nobody is in danger, the dice fit well, and the round still has an attack.
    fn fill_thriftily(&self, squares: impl Iterator<Item = Square>) -> Option<SeatMove> {
        let is_safe = self.journey.turn_order().all(|seat| self.margin(seat) >= SAFE_MARGIN);
        is_safe.then(|| self.fill(squares, |mv, spare| spare <= SPARE_PIPS && self.leaves_an_attack(mv)))?
    }

    /// Prefers shared squares, which decide the win, then those that no one die fills, then the least waste.
    fn fill(
        &self,
        squares: impl Iterator<Item = Square>,
        is_welcome: impl Fn(&SeatMove, u32) -> bool,
    ) -> Option<SeatMove> {
        let ranked = squares.filter_map(|square| {
            let needed = square.number().into();
            let spare = total(self.sums.at_least(needed)?) - needed;
            let mv = self.power(Target::Fill(square)).filter(|mv| is_welcome(mv, spare))?;
            Some(((!square.is_shared(), needed <= 6, spare), mv))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, mv)| mv)
    }

    /// Whether the party can still keep reinforcements away after this move.
    fn leaves_an_attack(&self, mv: &SeatMove) -> bool {
        let keeps_a_die = !matches!(mv, SeatMove::Place(_, dice) if dice.len() == self.dice.len());
        let others_follow = self.journey.party().any(|(seat, dwarf)| seat != self.seat && dwarf.hand.to_play);
        self.journey.fight().was_attacked || keeps_a_die || others_follow
    }

    fn power(&self, target: Target) -> Option<SeatMove> {
        self.place(target, 0)
    }

    /// The cheapest dice that the target accepts and that add up to `wanted` or more.
    fn place(&self, target: Target, wanted: u32) -> Option<SeatMove> {
        let dice = self.sums.at_least(wanted.max(target.takes()))?;
        self.journey.check_target(self.seat, target, total(dice)).ok()?;
        Some(SeatMove::Place(target, dice.to_vec()))
    }

    /// The living monsters and their HP.
    fn foes(&self) -> impl Iterator<Item = (FoeId, u32)> {
        self.journey.fight().living().map(|(id, foe)| (id, foe.hp.now))
    }

    fn highest(&self) -> u32 {
        self.dice.last().copied().map_or(0, u32::from)
    }

    fn worst_blow(&self, foe: FoeId) -> u32 {
        self.journey.monster(foe).damage.with_pips(6 * self.journey.dice_of(foe) as u32)
    }

    /// The HP that a dwarf would keep if the monsters facing them all rolled sixes.
    fn margin(&self, seat: Seat) -> i64 {
        let attackers = self.journey.rotation().filter(|(_, target)| *target == seat);
        let damage: u32 = attackers.map(|(foe, _)| self.worst_blow(foe)).sum();
        i64::from(self.journey.dwarf(seat).sheet.hp.now) - i64::from(damage)
    }

    fn wounds(&self, seat: Seat) -> u32 {
        self.journey.dwarf(seat).sheet.wounds()
    }
}
