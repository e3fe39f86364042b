//! The solver against a count that knows only what the referee allows.

use std::collections::HashMap;

use pipsheet::games::monster_lands::rules::{Combat, DieKind, Goal, Stage, Step, odds};
use pipsheet::rules::{Face, Keyword};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::combat;

const BATTLES: usize = 180;
/// Following the advice solves each position afresh, so fewer battles are played out that way.
const ADVISED_BATTLES: usize = 30;

/// The faces of each kind in order, whether the weapon has fired, and the rerolls left.
type Position = (Vec<Vec<Face>>, bool, u8, u8);

struct BruteForce {
    goal: Goal,
    known: HashMap<Position, f64>,
}

impl BruteForce {
    fn best(&mut self, combat: &Combat) -> f64 {
        let position = position_of(combat);
        if let Some(chance) = self.known.get(&position) {
            return *chance;
        }
        let chance = combat.legal().into_iter().map(|step| self.after(combat, step)).fold(0.0, f64::max);
        self.known.insert(position, chance);
        chance
    }

    fn after(&mut self, combat: &Combat, step: Step) -> f64 {
        let mut combat = combat.clone();
        combat.play(step).unwrap();
        match combat.stage {
            Stage::Over(outcome) => f64::from(outcome == Some(self.goal)),
            Stage::Attacking => self.best(&combat),
            _ => Face::all().map(|face| self.best(&showing(combat.clone(), face))).sum::<f64>() / 6.0,
        }
    }
}

fn position_of(combat: &Combat) -> Position {
    let mut faces: Vec<_> = combat.rolled.values().cloned().collect();
    faces.iter_mut().for_each(|faces| faces.sort());
    (faces, combat.fired.is_some(), combat.ammo_rerolls, combat.open_rerolls)
}

/// The chance that a player who wants `goal`, and always takes the advice, wins nothing.
fn loss_by_advice(combat: &Combat, goal: Goal, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(loss) = known.get(&position_of(combat)) {
        return *loss;
    }
    let mut next = combat.clone();
    next.play(odds::to_play_for(&odds::prospects(combat), Some(goal)).unwrap().advice()).unwrap();
    let loss = match next.stage {
        Stage::Over(outcome) => f64::from(outcome.is_none()),
        Stage::Attacking => loss_by_advice(&next, goal, known),
        _ => Face::all().map(|face| loss_by_advice(&showing(next.clone(), face), goal, known)).sum::<f64>() / 6.0,
    };
    known.insert(position_of(combat), loss);
    loss
}

fn showing(mut combat: Combat, face: Face) -> Combat {
    combat.roll(&[face]).unwrap();
    combat
}

/// Battle number `n` has up to four dice. The weapons take turns, so that each fights on both sides.
fn small_battle(n: usize, random: &mut ChaCha8Rng) -> String {
    let lowest = random.random_range(4..=18);
    let mut battle = match random.random_ratio(1, 4) {
        true => format!("land conquer {lowest}"),
        false => format!("monster capture {lowest} kill {}", lowest + random.random_range(1..=4)),
    };
    let (extra, extra_dice) = *[("", 0), ("", 0), ("K1", 1), ("K2", 2), ("T9", 1)].choose(random).unwrap();
    let dice: Vec<_> =
        (extra_dice..random.random_range(3..=4)).map(|_| *DieKind::ALL.choose(random).unwrap()).collect();
    let count = |kind| dice.iter().filter(|die| **die == kind).count();
    battle.extend(DieKind::all().map(|kind| format!(" {kind} {}", count(kind))));
    battle += &format!(" worn-ammo {} venoms 1 bonus {} {extra}", count(DieKind::Ammo), random.random_range(-2..=2));
    if n % 10 < 9 {
        battle += &format!(" W{} {}", n % 10 + 1, ["new", "worn"][n / 10 % 2]);
    }
    for ability in ["T1", "T3", "T4", "T6", "T8", "E2", "E3", "M2"] {
        if random.random_ratio(2, 5) {
            battle += &format!(" {ability}");
        }
    }
    battle
}

fn check_position(combat: &Combat, counts: &mut [BruteForce], battle: &str) {
    let prospects = odds::prospects(combat);
    assert_eq!(prospects.len(), counts.len());
    for (prospect, count) in prospects.iter().zip(counts) {
        let agree =
            |a: f64, b: f64| assert!((a - b).abs() < 1e-9, "{a} is not {b}: {battle}, {combat:?}, {prospect:?}");
        assert!(prospect.goal == count.goal && !prospect.is_lower_bound);
        let best = count.best(combat);
        agree(prospect.chance(), best);
        agree(count.after(combat, prospect.advice()), best);
        for (step, chance) in &prospect.steps {
            agree(*chance, count.after(combat, *step));
        }
    }
}

#[test]
fn the_odds_and_the_advice_match_a_brute_force_count_all_through_small_battles() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for n in 0..BATTLES {
        let battle = small_battle(n, random);
        let mut combat = combat(&battle, "");
        let mut counts: Vec<_> =
            combat.battle.foe.goals().iter().map(|goal| BruteForce { goal: *goal, known: HashMap::new() }).collect();
        loop {
            check_position(&combat, &mut counts, &battle);
            let onward: Vec<_> = combat.legal().into_iter().filter(|step| !matches!(step, Step::Stop(_))).collect();
            let Some(step) = onward.choose(random) else { break };
            combat.play(*step).unwrap();
            if combat.awaited_dice().is_some() {
                combat = showing(combat, *Face::ALL.choose(random).unwrap());
            }
        }
    }
}

#[test]
fn the_endings_are_those_of_following_the_advice() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for battle in (0..ADVISED_BATTLES).map(|n| small_battle(n, random)) {
        let combat = combat(&battle, "");
        for prospect in odds::prospects(&combat).iter().filter(|prospect| prospect.chance() > 0.0) {
            let endings = prospect.endings(combat.battle.foe);
            let (outcome, loss) = *endings.last().unwrap();
            let counted = loss_by_advice(&combat, prospect.goal, &mut HashMap::new());
            assert!(outcome.is_none() && (loss - counted).abs() < 1e-9, "{endings:?}, {counted}: {battle}");
            assert!((endings.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9, "{battle}");
        }
    }
}
