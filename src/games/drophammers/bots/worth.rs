//! How well off a party is, in HP. The constants are our judgement, and were not fitted to any quest's results.

use super::charts::Lines;
use super::threat::{Exposure, POISON_STING, threat};
use crate::games::drophammers::rules::quest::{Day, Power};
use crate::games::drophammers::rules::{DwarfSheet, Journey, Phase};
use crate::rules::{Seat, Verdict};

const LOST: f32 = -10_000.0;
/// Keeps a living dwarf worth more than a dead one, however bad the fight.
const ALIVE: f32 = 2000.0;
/// Enough to outweigh any XP, so that the expert never farms.
const NEWCOMERS: f32 = 100.0;
/// The share of the quest that the rest of this fight stands for.
const FIGHT_IN_HAND: f32 = 0.15;
/// What a certain fall this round would cost.
const LIFE: f32 = 120.0;
const HP_BEFORE_A_REST: f32 = 0.4;
/// The share of later damage that is feared already.
const FORESIGHT: f32 = 0.3;
/// Below this, each HP counts for more, and `DANGER` more in all by the time none is left.
const COMFORTABLE_HP: f32 = 14.0;
const DANGER: f32 = 12.0;
const XP_AT_THE_END: f32 = 0.3;
const XP_MORE_AT_THE_START: f32 = 2.0;
/// From the lightest blows to the heaviest, in standard deviations.
const DEVIATIONS_OF_SPREAD: f32 = 4.5;

/// Weighs the positions that can follow from one decision.
pub struct Evaluator {
    lines: Lines,
    /// The share of the quest's monster HP that lies beyond this fight.
    pub share_to_come: f32,
    /// Wounds matter less when a rest or the end comes before the next fight.
    rests_next: bool,
}

impl Evaluator {
    pub fn new(journey: &Journey) -> Self {
        let (quest, party) = (journey.quest(), journey.party_size());
        let monster_hp = |day: &Day| match day {
            Day::Fight(groups) => groups
                .iter()
                .map(|group| f32::from(group.count.at(party)) * f32::from(quest.monsters[group.monster].hp.at(party)))
                .sum(),
            Day::Quiet | Day::Rest(_) => 0.0,
        };
        let days_from = |first: usize| quest.marks.iter().skip(first).map(|mark| &mark.day);
        let share_to_come =
            days_from(journey.day()).map(monster_hp).sum::<f32>() / days_from(0).map(monster_hp).sum::<f32>().max(1.0);
        let rests_next = !matches!(days_from(journey.day()).find(|day| **day != Day::Quiet), Some(Day::Fight(_)));
        Self { lines: Lines::of(journey, FIGHT_IN_HAND + share_to_come), share_to_come, rests_next }
    }

    pub fn worth(&self, journey: &Journey) -> f32 {
        if matches!(journey.phase(), Phase::Over(ending) if ending.verdict() == Verdict::Lost) {
            return LOST;
        }
        let threat = threat(journey);
        let later_each = threat.later / journey.turn_order().count().max(1) as f32;
        let dwarf =
            |seat: Seat| self.worth_of_dwarf(&journey.dwarf(seat).sheet, threat.this_round[seat.index()], later_each);
        journey.turn_order().map(dwarf).sum::<f32>() + self.lines.worth(journey) - cost_of_newcomers(journey)
    }

    fn worth_of_dwarf(&self, sheet: &DwarfSheet, exposure: Exposure, damage_later: f32) -> f32 {
        let hp_left = sheet.hp.now as f32 - exposure.mean;
        let life = LIFE * (1.0 - chance_of_falling(hp_left, exposure.variance));
        let lasting_poison = if self.rests_next { 0.0 } else { sheet.poison as f32 + exposure.poison };
        let hp = if self.rests_next { HP_BEFORE_A_REST } else { 1.0 }
            * (hp_left - damage_later - POISON_STING * lasting_poison);
        let shortage = (1.0 - (hp_left - FORESIGHT * damage_later) / COMFORTABLE_HP).max(0.0);
        let danger = DANGER * if shortage < 1.0 { shortage * shortage } else { 2.0 * shortage - 1.0 };
        let growth = (XP_AT_THE_END + XP_MORE_AT_THE_START * self.share_to_come) * sheet.xp as f32
            + (FIGHT_IN_HAND + self.share_to_come) * sheet.power.map_or(0.0, worth_of_power);
        life + hp - danger + growth + ALIVE
    }
}

/// A smooth step across the blows' spread. Dice have no long tails, so a safe margin is quite safe.
fn chance_of_falling(mean_hp_left: f32, variance: f32) -> f32 {
    let step = (0.5 - (mean_hp_left - 0.5) / (DEVIATIONS_OF_SPREAD * variance.sqrt() + 0.5)).clamp(0.0, 1.0);
    step * step * (3.0 - 2.0 * step)
}

/// Only one can be absorbed, so a weak power is worth less than waiting.
fn worth_of_power(power: Power) -> f32 {
    match power {
        Power::Giant => 40.0,
        Power::Ogre => 20.0,
        Power::Troll => 0.0,
        Power::Spider => -5.0,
    }
}

fn cost_of_newcomers(journey: &Journey) -> f32 {
    let can_still_attack = journey.party().any(|(_, dwarf)| !dwarf.hand.dice.is_empty());
    let are_coming = matches!(journey.phase(), Phase::Placing(_)) && !journey.fight().was_attacked && !can_still_attack;
    if are_coming && !journey.fight().is_won() { NEWCOMERS } else { 0.0 }
}
