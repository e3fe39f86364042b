//! Backward induction over every position: a state of each pile, and the rerolls left.
//!
//! A reroll is a die picked up and rolled at once, so its value is that of rolling from the position without it, with
//! one reroll fewer. Each layer of rerolls keeps those values for the next, which makes a reroll a single look-up.

use std::ops::RangeInclusive;

use super::super::combat::SINGLE_DIE_BONUS;
use super::chance::{Chance, Chances, better, falling_back, mean};
use super::pile::Pile;
use crate::rules::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Stop,
    RollOwn { with_magic: bool },
    RollMagic,
    RollAmmo,
    RerollOwn(Face),
    RerollAmmo(Face),
    Fire,
}

pub struct Problem {
    /// The own dice, the Magic dice and the Ammunition dice.
    pub piles: [Pile; 3],
    /// The totals that reach each goal. Only the second takes kill-only bonuses.
    pub windows: [RangeInclusive<i64>; 2],
    pub ammo_rerolls: u8,
    pub open_rerolls: u8,
    pub has_e3: bool,
    pub has_t8: bool,
}

/// The value of rolling a die of each rerollable pile, from every position.
#[derive(Default)]
struct Rolls {
    own: Vec<Chances>,
    ammo: Vec<Chances>,
}

impl Problem {
    pub fn positions(&self) -> usize {
        let layers = usize::from((self.ammo_rerolls + 1) * (self.open_rerolls + 1));
        layers * self.piles.iter().map(|pile| pile.states.len()).product::<usize>()
    }

    /// What each choice at the piles' starting position is worth, the thriftier first.
    pub fn solve(&self) -> Vec<(Choice, Chances)> {
        let mut choices = Vec::new();
        // For each number of open rerolls, the layer with the most Ammunition rerolls solved so far.
        let mut layers: Vec<Rolls> = (0..=self.open_rerolls).map(|_| Rolls::default()).collect();
        for ammo_left in 0..=self.ammo_rerolls {
            for open_left in 0..layers.len() {
                let one_open_fewer = open_left.checked_sub(1).map(|fewer| &layers[fewer]);
                let after_ammo_reroll = if ammo_left > 0 { Some(&layers[open_left]) } else { one_open_fewer };
                let (after_own, after_ammo) =
                    (one_open_fewer.map(|layer| &layer.own[..]), after_ammo_reroll.map(|layer| &layer.ammo[..]));
                layers[open_left] = self.solve_layer(after_own, after_ammo, &mut choices);
            }
        }
        choices
    }

    fn solve_layer(
        &self,
        own_reroll: Option<&[Chances]>,
        ammo_reroll: Option<&[Chances]>,
        at_start: &mut Vec<(Choice, Chances)>,
    ) -> Rolls {
        let [owns, magics, ammos] = &self.piles;
        let (magic_step, own_step) = (ammos.states.len(), ammos.states.len() * magics.states.len());
        let (size, start) =
            (own_step * owns.states.len(), owns.start * own_step + magics.start * magic_step + ammos.start);
        let kept = if self.ammo_rerolls + self.open_rerolls > 0 { size } else { 0 };
        let blank = |size| vec![Chances::default(); size];
        let (mut values, mut rolls) = (blank(size), Rolls { own: blank(kept), ammo: blank(kept) });
        at_start.clear();

        for at in (0..size).rev() {
            let (own_at, magic_at, ammo_at) = (at / own_step, at % own_step / magic_step, at % magic_step);
            let (own, magic, ammo) = (&owns.states[own_at], &magics.states[magic_at], &ammos.states[ammo_at]);
            let (without_own, without_magic, without_ammo) =
                (at - own_at * own_step, at - magic_at * magic_step, at - ammo_at);
            let mut best =
                Best { chances: [Chance { win: 0.0, loss: 1.0 }; 2], noted: (at == start).then_some(&mut *at_start) };

            let has_e3_die = own.has_e3_die || magic.has_e3_die || ammo.has_e3_die;
            let bonuses = i64::from(self.has_e3 && has_e3_die) + i64::from(self.has_t8 && ammo.has_dice);
            best.weigh(Choice::Stop, self.on_stopping(own.total + magic.total + ammo.total, ammo.toward_kill, bonuses));
            if let Some(next) = &own.rolled {
                let chances = mean(&values, without_own, own_step, next);
                best.weigh(Choice::RollOwn { with_magic: self.open_rerolls == 0 }, chances);
                if kept > 0 {
                    rolls.own[at] = chances;
                }
            }
            if let Some(next) = &magic.rolled {
                best.weigh(Choice::RollMagic, mean(&values, without_magic, magic_step, next));
            }
            if let Some(next) = &ammo.rolled {
                let chances = mean(&values, without_ammo, 1, next);
                best.weigh(Choice::RollAmmo, chances);
                if kept > 0 {
                    rolls.ammo[at] = chances;
                }
            }
            if let Some(after) = own_reroll {
                for (face, lifted) in &own.lifted {
                    best.weigh(Choice::RerollOwn(*face), after[without_own + lifted * own_step]);
                }
            }
            if let Some(after) = ammo_reroll {
                for (face, lifted) in &ammo.lifted {
                    best.weigh(Choice::RerollAmmo(*face), after[without_ammo + lifted]);
                }
            }
            if let Some(fired) = ammo.fired {
                best.weigh(Choice::Fire, values[without_ammo + fired]);
            }
            values[at] = falling_back(best.chances);
        }
        rolls
    }

    fn on_stopping(&self, total: i64, toward_kill: i64, bonuses: i64) -> Chances {
        let [first, second] = &self.windows;
        // The fewest single-die bonuses that reach the first window, since more may overshoot it.
        let mut low_total = total;
        let highest = total + bonuses * i64::from(SINGLE_DIE_BONUS);
        while low_total < *first.start() && low_total < highest {
            low_total += i64::from(SINGLE_DIE_BONUS);
        }
        let (is_first, is_second) = (first.contains(&low_total), second.contains(&(highest + toward_kill)));
        let loss = f64::from(!is_first && !is_second);
        [Chance { win: f64::from(is_first), loss }, Chance { win: f64::from(is_second), loss }]
    }
}

/// The best of the choices weighed so far. At the starting position they are all noted too.
struct Best<'a> {
    chances: Chances,
    noted: Option<&'a mut Vec<(Choice, Chances)>>,
}

impl Best<'_> {
    // The page is built for size, where nothing this large is inlined unasked.
    #[inline(always)]
    fn weigh(&mut self, choice: Choice, chances: Chances) {
        self.chances = [better(self.chances[0], chances[0]), better(self.chances[1], chances[1])];
        if let Some(noted) = &mut self.noted {
            noted.push((choice, chances));
        }
    }
}
