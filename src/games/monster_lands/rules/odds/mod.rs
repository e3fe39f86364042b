//! Exact chances under best play. The method and its size limit are in `docs/odds.md`.

mod chance;
mod pile;
mod solver;

use self::chance::{ALL_BUT_CERTAIN, SAME};
use self::pile::{Pile, PileSpec, Worth};
use self::solver::{Choice, Problem};
use super::abilities::Ability;
use super::battle::{DieKind, Foe, Goal};
use super::combat::Combat;
use super::moves::Step;
use crate::rules::{Face, Keyword};

/// Past this many positions, the solver leaves rerolls out until the battle fits.
pub const MOST_POSITIONS: usize = 1_500_000;

/// What each step open to the attacker is worth, for one goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub goal: Goal,
    /// The chance after each step, with best play from there. Of equal steps, the thriftier comes first.
    pub steps: Vec<(Step, f64)>,
    /// For each step, the chance of no win at all, by following the advice from there.
    pub losses: Vec<f64>,
    /// Simpler play was assumed, so the true chance may be higher.
    pub is_lower_bound: bool,
}

impl Prospect {
    /// It is exactly 0 or 1 only if the outcome is out of reach or certain.
    pub fn chance(&self) -> f64 {
        self.steps.iter().map(|(_, chance)| *chance).fold(0.0, f64::max)
    }

    pub fn advice(&self) -> Step {
        self.advised().map_or(Step::Stop(None), |position| self.steps[position].0)
    }

    /// How the battle ends by following the advice, with `None` for a loss. Once this goal is out of reach the advice
    /// plays for the other, which is listed only if it can come of that.
    pub fn endings(&self, foe: Foe) -> Vec<(Option<Goal>, f64)> {
        let (win, loss) = (self.chance(), self.advised().map_or(1.0, |position| self.losses[position]));
        let other = Some((1.0 - win - loss).min(ALL_BUT_CERTAIN)).filter(|other| *other > SAME);
        let ending = |goal: &Goal| Some((Some(*goal), if *goal == self.goal { win } else { other? }));
        foe.goals().iter().filter_map(ending).chain([(None, loss)]).collect()
    }

    fn advised(&self) -> Option<usize> {
        let best = self.chance();
        self.steps.iter().position(|(_, chance)| *chance >= best * (1.0 - SAME))
    }
}

/// The chance of each number of hits, from 0, once `cancels` are taken off. A die hits on 3 to 6.
pub fn hit_chances(dice: usize, cancels: usize) -> Vec<f64> {
    let mut chances = vec![1.0];
    for _ in 0..dice {
        let (misses, hits) = (chances.iter().chain(&[0.0]), [0.0].iter().chain(&chances));
        chances = misses.zip(hits).map(|(miss, hit)| (miss + 2.0 * hit) / 3.0).collect();
    }
    let unharmed = chances.drain(..=cancels.min(dice)).sum();
    // A sum of all the chances may miss 1 in its last bits.
    chances.insert(0, if cancels >= dice { 1.0 } else { unharmed });
    chances
}

/// The chances of a capture and of a kill with plain dice, each of which never counts below 0.
pub fn plain(dice: usize, bonus: i32, per_die: i32, capture: i32, kill: i32) -> [f64; 2] {
    let own =
        PileSpec { unrolled: dice, held: Worth { per_die, flat: bonus, ..Worth::default() }, ..PileSpec::default() };
    let piles = [own, PileSpec::default(), PileSpec::default()].map(|spec| Pile::new(&spec));
    let (capture, kill) = (i64::from(capture), i64::from(kill));
    let windows = [capture..=kill - 1, kill..=i64::MAX];
    let choices = Problem { piles, windows, ammo_rerolls: 0, open_rerolls: 0, has_e3: false, has_t8: false }.solve();
    [0, 1].map(|goal| choices.iter().map(|(_, chances)| chances[goal].win).fold(0.0, f64::max))
}

/// The prospect of each of the battle's goals, were the attack to go on from here.
pub fn prospects(combat: &Combat) -> Vec<Prospect> {
    let problem = problem_for(combat);
    let is_lower_bound = (problem.ammo_rerolls, problem.open_rerolls) != usable_rerolls(combat);
    let choices = problem.solve();
    let prospect = |(index, goal): (usize, &Goal)| Prospect {
        goal: *goal,
        steps: choices.iter().map(|(choice, chances)| (step_for(combat, *choice, *goal), chances[index].win)).collect(),
        losses: choices.iter().map(|(_, chances)| chances[index].loss).collect(),
        is_lower_bound,
    };
    combat.battle.foe.goals().iter().enumerate().map(prospect).collect()
}

/// The one to play for: the player's choice while it can still be reached, and otherwise the likeliest.
pub fn to_play_for(prospects: &[Prospect], chosen: Option<Goal>) -> Option<&Prospect> {
    let wanted = prospects.iter().find(|prospect| Some(prospect.goal) == chosen && prospect.chance() > 0.0);
    wanted.or_else(|| prospects.iter().max_by(|one, other| one.chance().total_cmp(&other.chance())))
}

/// The chance that W1 hits the whole Land at least once, if every Ammunition die is rolled and none is rerolled.
pub fn stray_hit_chance(combat: &Combat) -> Option<f64> {
    combat.fired.or(combat.loaded()).filter(|weapon| weapon.ability == Ability::W1)?;
    let dice = combat.unrolled(DieKind::Ammo) + combat.loaded().map_or(0, |weapon| combat.battle.ammo_from(weapon));
    let none_yet = combat.rolled[DieKind::Ammo].iter().all(|face| *face != Face::One);
    Some(1.0 - f64::from(none_yet) * (0..dice).fold(1.0, |none, _| none * 5.0 / 6.0))
}

/// How many positions [`prospects`] weighs, which is the measure of its time and memory.
pub fn positions(combat: &Combat) -> usize {
    problem_for(combat).positions()
}

/// The battle with as many of its rerolls as fit in [`MOST_POSITIONS`].
fn problem_for(combat: &Combat) -> Problem {
    let fits = |(ammo, open): &(u8, u8)| {
        let positions =
            specs(combat, *ammo, *open).iter().fold(1_usize, |product, spec| product.saturating_mul(spec.size()));
        positions.saturating_mul(usize::from((ammo + 1) * (open + 1))) <= MOST_POSITIONS
    };
    let (ammo, open) = usable_rerolls(combat);
    let all_on_ammo = if has_ammo_dice(combat) { ammo + open } else { 0 };
    let plans = [(ammo, open), (all_on_ammo, 0), (0, open), (ammo, 0)];
    let (ammo_rerolls, open_rerolls) = plans.into_iter().filter(|plan| *plan != (0, 0)).find(fits).unwrap_or((0, 0));

    let goals = combat.battle.foe.goals();
    let window = |goal| {
        let (lowest, highest) = combat.battle.window(goal).into_inner();
        i64::from(lowest)..=i64::from(highest)
    };
    Problem {
        piles: specs(combat, ammo_rerolls, open_rerolls).map(|spec| Pile::new(&spec)),
        windows: [goals[0], goals[goals.len() - 1]].map(window),
        ammo_rerolls,
        open_rerolls,
        has_e3: combat.has_e3(),
        has_t8: combat.battle.has(Ability::T8),
    }
}

/// The rerolls left from T3 and from E2. T3's are worth nothing without a die to use them on.
fn usable_rerolls(combat: &Combat) -> (u8, u8) {
    (if has_ammo_dice(combat) { combat.ammo_rerolls } else { 0 }, combat.open_rerolls)
}

fn has_ammo_dice(combat: &Combat) -> bool {
    let in_weapon = combat.loaded().map_or(0, |weapon| combat.battle.ammo_from(weapon));
    combat.rolled[DieKind::Ammo].len() + combat.unrolled(DieKind::Ammo) + in_weapon > 0
}

/// The Strength and Persuasion dice, the Magic dice, and the Ammunition dice.
///
/// Where nothing can reroll the first, the Magic dice are no different and join them.
fn specs(combat: &Combat, ammo_rerolls: u8, open_rerolls: u8) -> [PileSpec; 3] {
    let pile = |kinds: &[DieKind], is_rerollable| {
        let takes_e3 = |kind: &&DieKind| **kind != DieKind::Persuasion;
        PileSpec {
            rolled: kinds.iter().flat_map(|kind| combat.rolled[*kind].iter().copied()).collect(),
            unrolled: kinds.iter().map(|kind| combat.unrolled(*kind)).sum(),
            is_rerollable,
            has_rolled_e3_die: kinds.iter().filter(takes_e3).any(|kind| !combat.rolled[*kind].is_empty()),
            can_roll_e3_die: kinds.iter().filter(takes_e3).any(|kind| combat.unrolled(*kind) > 0),
            ..PileSpec::default()
        }
    };
    let battle = &combat.battle;
    let worth = |fired: Option<_>| Worth {
        per_die: battle.bonus_per_ammo_die(fired),
        flat: battle.flat_bonus() + fired.map_or(0, |weapon| battle.weapon_bonus(weapon)),
        toward_kill: if battle.foe.goals().contains(&Goal::Kill) { battle.kill_bonus(fired) } else { 0 },
    };
    let ammo = PileSpec {
        held: worth(combat.fired),
        firing: combat.loaded().map(|weapon| (battle.ammo_from(weapon), worth(Some(weapon)))),
        can_roll_e3_die: true,
        ..pile(&[DieKind::Ammo], ammo_rerolls + open_rerolls > 0)
    };
    match open_rerolls {
        0 => [pile(&[DieKind::Strength, DieKind::Magic, DieKind::Persuasion], false), PileSpec::default(), ammo],
        _ => [pile(&[DieKind::Strength, DieKind::Persuasion], true), pile(&[DieKind::Magic], false), ammo],
    }
}

fn step_for(combat: &Combat, choice: Choice, goal: Goal) -> Step {
    const OWN: [DieKind; 3] = [DieKind::Strength, DieKind::Persuasion, DieKind::Magic];
    let showing =
        |face: Face| OWN.into_iter().find(|kind| combat.rolled[*kind].contains(&face)).unwrap_or(DieKind::Strength);
    match choice {
        Choice::Stop => Step::Stop(
            Some(goal).filter(|goal| combat.reaches(*goal)).or(Goal::all().find(|other| combat.reaches(*other))),
        ),
        // A die that E3 can go on is never the worse one to roll first.
        Choice::RollOwn { with_magic } => {
            let order =
                [DieKind::Strength, if with_magic { DieKind::Magic } else { DieKind::Strength }, DieKind::Persuasion];
            Step::Throw(order.into_iter().find(|kind| combat.unrolled(*kind) > 0).unwrap_or(DieKind::Strength), 1)
        }
        Choice::RollMagic => Step::Throw(DieKind::Magic, 1),
        Choice::RollAmmo => Step::Throw(DieKind::Ammo, 1),
        Choice::RerollOwn(face) => Step::Reroll(showing(face), face),
        Choice::RerollAmmo(face) => Step::Reroll(DieKind::Ammo, face),
        Choice::Fire => Step::Fire,
    }
}
