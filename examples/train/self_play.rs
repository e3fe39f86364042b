//! One game by the network, and what it should have expected of each position.

use pipsheet::games::kingdom::bots::casual;
use pipsheet::games::kingdom::bots::features::Features;
use pipsheet::games::kingdom::bots::network::Network;
use pipsheet::games::kingdom::bots::outlook::Outlook;
use pipsheet::games::kingdom::bots::position::{Position, Rivals};
use pipsheet::games::kingdom::rules::{Dice, HouseRules, Realm, SeatMove};
use pipsheet::rules::{Face, Keyword};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// The λ of TD(λ): how much of a later surprise is passed back over each step.
const LAMBDA: f32 = 0.93;
const GAMES_WITH_RIVALS: f64 = 0.3;
const MOST_RIVALS: usize = 4;
const GAMES_WITH_A_HOUSE_RULE: f64 = 0.05;
/// The review judges people's games, so the network must know positions that it would never reach itself.
const SLOPPY_GAMES: f64 = 0.2;
const MOST_SLOPPINESS: f64 = 0.3;

pub struct Sample {
    pub features: Features,
    pub points_to_come: f32,
}

pub struct Lesson {
    pub samples: Vec<Sample>,
    /// The final score, if the game was solo, by the plain rules and played in earnest.
    pub plain_score: Option<f32>,
}

struct Step {
    features: Features,
    score: f32,
    /// The expected final score, looking one step on: after the best move, or the mean over all rolls.
    ahead: f32,
    /// What was expected of the position that came next, unless a slip led there.
    next: Option<f32>,
}

pub fn play(network: &Network, seed: u64, number: u64) -> Lesson {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    chance.set_stream(number);
    let [distinct_actions, free_x_gates] = [(); 2].map(|()| chance.random_bool(GAMES_WITH_A_HOUSE_RULE));
    let realm = Realm::new(HouseRules { distinct_actions, free_x_gates });
    let rival_count = if chance.random_bool(GAMES_WITH_RIVALS) { chance.random_range(1..=MOST_RIVALS) } else { 0 };
    let sloppiness = if chance.random_bool(SLOPPY_GAMES) { chance.random_range(0.0..MOST_SLOPPINESS) } else { 0.0 };

    let (mut rivals, mut steps) = (vec![realm; rival_count], Vec::new());
    let mut now = Outlook::new(network, Position { realm, rivals: play_round(&mut rivals, &mut chance) });
    while !now.position.is_over() {
        let (features, score) = (now.reading.features, now.position.score() as f32);
        if let Some(best) = now.after_best_move(0.0) {
            let slip = chance.random_bool(sloppiness).then(|| slip(&now.position.realm, &mut chance)).flatten();
            steps.push(Step { features, score, ahead: best.expected, next: slip.is_none().then_some(best.expected) });
            now = slip.map_or(best, |mv| now.after(mv));
        } else {
            let dice = Dice([(); 2].map(|()| Face::ALL[chance.random_range(0..Face::ALL.len())]));
            let (ahead, rolled) = (now.over_next_roll(|rolled| rolled.expected), now.at(now.position.after_roll(dice)));
            steps.push(Step { features, score, ahead, next: Some(rolled.expected) });
            rivals.iter_mut().for_each(|rival| rival.roll(dice, &mut drop));
            now = rolled.at(Position { rivals: play_round(&mut rivals, &mut chance), ..rolled.position });
        }
    }
    let is_plain = rivals.is_empty() && sloppiness == 0.0 && realm.house_rules() == HouseRules::default();
    Lesson { samples: targets(&steps, now.expected), plain_score: is_plain.then_some(now.expected) }
}

fn play_round(rivals: &mut [Realm], chance: &mut ChaCha8Rng) -> Rivals {
    for rival in rivals.iter_mut() {
        while casual::decide(rival, chance).is_some_and(|mv| rival.play(mv, &mut drop).is_ok()) {}
    }
    Rivals::of(rivals.iter().map(Realm::sheet))
}

/// A newcomer's move, or any move at all.
fn slip(realm: &Realm, chance: &mut ChaCha8Rng) -> Option<SeatMove> {
    if chance.random() { casual::decide(realm, chance) } else { realm.legal().choose(chance).copied() }
}

/// Each target is one step's look ahead, plus part of the surprise after it.
///
/// The look ahead averages over the dice, so the luck of the actual roll, which is most of the noise, cancels out.
fn targets(steps: &[Step], final_score: f32) -> Vec<Sample> {
    let mut target = final_score;
    let sample = |step: &Step| {
        target = step.ahead + step.next.map_or(0.0, |expected| LAMBDA * (target - expected));
        Sample { features: step.features, points_to_come: target - step.score }
    };
    steps.iter().rev().map(sample).collect()
}
