//! The damage that a fight still holds for the party.

use crate::games::drophammers::rules::quest::{LARGEST_PARTY, Power, Trait};
use crate::games::drophammers::rules::{Ability, FoeId, Journey, MIRROR_BLOCKS, Phase, REPULSE_BLOCKS};
use crate::rules::Seat;

const MEAN_PIPS: f32 = 3.5;
const VARIANCE_OF_A_DIE: f32 = 35.0 / 12.0;
/// How much more a point of poison costs than a plain wound.
pub const POISON_STING: f32 = 0.7;
/// The share of the pips still in hand that is counted on to land.
const USEFUL_PIPS: f32 = 0.8;
/// Added to every blow, so that even a harmless monster is worth killing.
const NUISANCE: f32 = 0.1;
/// A blow that is mostly 0 varies less than its dice.
const VARIANCE_PER_DAMAGE: f32 = 1.5;

/// The blows that one dwarf faces this round.
#[derive(Clone, Copy, Default)]
pub struct Exposure {
    pub mean: f32,
    pub variance: f32,
    /// The part of the mean that is poison.
    pub poison: f32,
    hardest: f32,
}

#[derive(Default)]
pub struct Threat {
    pub this_round: [Exposure; LARGEST_PARTY],
    /// To the whole party, in the rounds after this one.
    pub later: f32,
}

struct Survivor {
    id: FoeId,
    hp: f32,
    /// Its mean blow once the fight is under way.
    blow: f32,
}

pub fn threat(journey: &Journey) -> Threat {
    let mut foes = in_order_of_killing(journey);
    let unplaced = journey.party().flat_map(|(_, dwarf)| &dwarf.hand.dice).map(|die| f32::from(die.pips));
    let mut pips = USEFUL_PIPS * unplaced.sum::<f32>();
    foes.retain_mut(|foe| {
        (foe.hp, pips) = (foe.hp - pips, (pips - foe.hp).max(0.0));
        foe.hp > 0.0
    });
    let mut threat = Threat::default();
    if matches!(journey.phase(), Phase::Placing(_)) {
        let attackers = journey.fight().living().filter(|(id, _)| foes.iter().any(|foe| foe.id == *id));
        for ((id, _), seat) in attackers.zip(journey.turn_order().cycle()) {
            threat.this_round[seat.index()].add(journey, id, seat);
        }
        let mirrored = threat.block(journey, Ability::Mirror, MIRROR_BLOCKS as f32);
        threat.block(journey, Ability::Repulse, REPULSE_BLOCKS as f32);
        foes.iter_mut().take(1).for_each(|foe| foe.hp = (foe.hp - mirrored).max(0.0));
    }
    let (pace, mut hp_before_it_falls) = (pips_per_round(journey), 0.0);
    for foe in foes {
        let regained = if let Some(Trait::Regenerate(hp)) = journey.monster(foe.id).special { hp } else { 0 };
        hp_before_it_falls += foe.hp + f32::from(regained);
        threat.later += foe.blow * hp_before_it_falls / pace;
    }
    threat
}

/// The most harm for the least HP goes first.
fn in_order_of_killing(journey: &Journey) -> Vec<Survivor> {
    let mut foes: Vec<Survivor> = Vec::new();
    for (id, foe) in journey.fight().living() {
        let monster = journey.monster(id);
        let dice = usize::from(monster.damage.dice) + usize::from(monster.special == Some(Trait::SecondHead));
        let sting = if monster.special == Some(Trait::Poison) { 1.0 + POISON_STING } else { 1.0 };
        let foe = Survivor {
            id,
            hp: foe.hp.now as f32,
            blow: NUISANCE + sting * mean_blow(dice, monster.damage.modifier.into()),
        };
        foes.insert(foes.partition_point(|worse| worse.blow * foe.hp >= foe.blow * worse.hp), foe);
    }
    foes
}

fn pips_per_round(journey: &Journey) -> f32 {
    let dice = |seat| journey.dwarf(seat).sheet.dice + u32::from(journey.dwarf(seat).sheet.power == Some(Power::Giant));
    MEAN_PIPS * (1 + journey.turn_order().map(dice).sum::<u32>()) as f32
}

/// Exact for one die, where the floor at 0 matters most.
fn mean_blow(dice: usize, modifier: i32) -> f32 {
    match dice {
        1 => (1..=6).map(|pips| (pips + modifier).max(0)).sum::<i32>() as f32 / 6.0,
        _ => (MEAN_PIPS * dice as f32 + modifier as f32).max(0.0),
    }
}

impl Exposure {
    fn add(&mut self, journey: &Journey, foe: FoeId, target: Seat) {
        let (monster, dice) = (journey.monster(foe), journey.dice_of(foe));
        let force_field = i32::from(journey.dwarf(target).sheet.has(Ability::Field));
        let blow = mean_blow(dice, i32::from(monster.damage.modifier) - force_field);
        self.mean += blow;
        self.variance += (VARIANCE_OF_A_DIE * dice as f32).min(VARIANCE_PER_DAMAGE * blow);
        self.poison += if monster.special == Some(Trait::Poison) { blow } else { 0.0 };
        self.hardest = self.hardest.max(blow);
    }
}

impl Threat {
    /// If the ability is powered, shields the dwarf who can least bear their blows. Gives the damage stopped.
    fn block(&mut self, journey: &Journey, ability: Ability, most: f32) -> f32 {
        let margin = |seat: &Seat| journey.dwarf(*seat).sheet.hp.now as f32 - self.this_round[seat.index()].mean;
        let exposed = journey.turn_order().filter(|seat| self.this_round[seat.index()].mean > 0.0);
        let (Some(_), Some(seat)) = (
            journey.fight().user_of(ability, journey.lead()),
            exposed.min_by(|one, other| margin(one).total_cmp(&margin(other))),
        ) else {
            return 0.0;
        };
        let exposure = &mut self.this_round[seat.index()];
        let stopped = exposure.hardest.min(most).min(exposure.mean);
        if exposure.hardest < most {
            exposure.variance *= 1.0 - stopped / exposure.mean;
        }
        exposure.poison *= 1.0 - stopped / exposure.mean;
        exposure.mean -= stopped;
        stopped
    }
}
