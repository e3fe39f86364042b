//! Planning a whole hand: a beam search over where its dice can go.

use super::expert::after;
use super::sums::{Sums, total};
use super::turn::Turn;
use super::worth::Evaluator;
use crate::games::drophammers::rules::{Due, FoeId, Journey, JourneyMove, Phase, SeatMove, Target};
use crate::play::bots::take_best;
use crate::rules::{Face, Seat};

/// How many plans are carried on for each number of dice in hand.
const BEAM: usize = 3;
/// A chain of doubles has no limit, and the search must have one. Dice beyond these are placed by habit.
const MOST_DICE_PLANNED: usize = 12;
/// In a horde, only this many of the weakest monsters are aimed at.
const FOES_CONSIDERED: usize = 5;

struct Plan {
    first_move: Option<SeatMove>,
    journey: Journey,
    worth: f32,
}

/// The first move of the best plan for the dice in hand.
pub fn best_turn(journey: &Journey, seat: Seat) -> SeatMove {
    if journey.dwarf(seat).hand.dice.len() > MOST_DICE_PLANNED {
        return Turn::new(journey, seat).next_move();
    }
    let evaluator = Evaluator::new(journey);
    let dice_left = |plan: &Plan| plan.journey.dwarf(seat).hand.dice.len();
    let extended = |plan: &Plan, mv: SeatMove| {
        let journey = with_middling_rolls(after(&plan.journey, &JourneyMove::Seat(seat, mv.clone())));
        Plan { first_move: plan.first_move.clone().or(Some(mv)), worth: evaluator.worth(&journey), journey }
    };
    let unplayed = Plan { first_move: None, worth: evaluator.worth(journey), journey: journey.clone() };
    let mut open: Vec<_> = changes(journey, seat).into_iter().map(|mv| extended(&unplayed, mv)).collect();
    // A die that can be raised for nothing always is.
    if open.is_empty() {
        open.push(unplayed);
    }
    let mut finished = Vec::new();
    while let Some(most_dice) = open.iter().map(dice_left).max() {
        let mut peers: Vec<_> = open.extract_if(.., |plan| dice_left(plan) == most_dice).collect();
        for plan in std::iter::from_fn(|| take_best(&mut peers, |plan| plan.worth)).take(BEAM) {
            let placements = placements(&plan.journey, seat);
            if placements.is_empty() {
                finished.push((plan.worth, plan.first_move));
            } else {
                open.extend(placements.into_iter().map(|mv| extended(&plan, mv)));
            }
        }
    }
    take_best(&mut finished, |(worth, _)| *worth).and_then(|(_, mv)| mv).unwrap_or(SeatMove::Done)
}

/// The ways to raise a die: Strength Boost on the lowest, and once that is used, Hammer's Luck on any.
fn changes(journey: &Journey, seat: Seat) -> Vec<SeatMove> {
    let is_legal = |mv: &SeatMove| journey.check_seat(seat, mv).is_ok();
    match (1..6).map(SeatMove::Boost).find(is_legal) {
        Some(boost) => vec![boost],
        None => (1..=6).map(SeatMove::Luck).filter(is_legal).collect(),
    }
}

/// For each open target, the cheapest dice that it takes, and all of them where more is better.
fn placements(journey: &Journey, seat: Seat) -> Vec<SeatMove> {
    let dice = journey.dwarf(seat).hand.pips();
    let (sums, all) = (Sums::of(&dice), total(&dice));
    let hp = |foe: FoeId| journey.fight().foes[foe.0].hp.now;
    let wounds = |seat| journey.dwarf(seat).sheet.wounds();
    let is_among_the_weakest = |foe| {
        journey.fight().living().filter(|(other, _)| (hp(*other), *other) < (hp(foe), foe)).count() < FOES_CONSIDERED
    };

    let mut moves = Vec::new();
    for target in journey.targets().filter(|target| all > 0 && journey.check_target(seat, *target, all).is_ok()) {
        let most_useful = match target {
            Target::Hit(foe) | Target::Strike(foe) | Target::Absorb(foe) if !is_among_the_weakest(foe) => continue,
            Target::Hit(foe) | Target::Absorb(foe) => hp(foe),
            Target::Heal(patient) => wounds(patient),
            Target::Aid => 2 * wounds(seat) - 1,
            Target::Berzerk | Target::Drop => all,
            _ => 0,
        };
        let least = if matches!(target, Target::Hit(_) | Target::Absorb(_)) { most_useful } else { 0 };
        for wanted in [least, most_useful] {
            let dice = sums.at_least(wanted.max(target.takes()).min(all));
            let mv = dice.map(|dice| SeatMove::Place(target, dice.to_vec()));
            moves.extend(mv.filter(|mv| moves.last() != Some(mv)));
        }
    }
    moves
}

/// Imagines the dice that a move calls for as 3s and 4s, which end any chain of doubles.
fn with_middling_rolls(journey: Journey) -> Journey {
    let Phase::Rolling(due) = journey.phase() else { return journey };
    let avoids_three = matches!(due, Due::Bonus { seat, .. } if journey.dwarf(seat).hand.holds(&[3]));
    let faces = [Face::Three, Face::Four].into_iter().cycle().skip(avoids_three.into());
    after(&journey, &JourneyMove::Roll(faces.take(journey.dice_for(due)).collect()))
}
