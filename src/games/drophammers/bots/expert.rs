//! The expert: it tries its options on a copy of the journey, and takes the one that leaves the party best off.

use super::plan::best_turn;
use super::worth::Evaluator;
use super::{Plays, moves_of};
use crate::games::drophammers::rules::{Gain, Journey, JourneyMove, Phase, SeatMove};
use crate::play::bots::take_best;
use crate::rules::{Events, Face, Game, Keyword};

/// In a horde, only this many of the hardest blows are worth a thought.
const BLOWS_CONSIDERED: usize = 8;
/// A level goes to dice until a dwarf has this many.
const DICE_AT_THE_END: f32 = 3.0;
const EXTRA_DICE_AT_THE_START: f32 = 2.0;

/// The best move of a seat that `plays`. `None` if there is none, or if it is best to take the hits.
pub fn decide(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    match journey.phase() {
        Phase::Placing(seat) if plays(seat) => Some(JourneyMove::Seat(seat, best_turn(journey, seat))),
        Phase::Reacting => react(journey, plays),
        Phase::Levelling => level_up(journey, plays),
        _ => None,
    }
}

/// Dice pay for themselves over many fights, and HP decide the last ones.
fn level_up(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    let (seat, dwarf) = journey.party().find(|(seat, dwarf)| plays(*seat) && dwarf.levels_owed > 0)?;
    let share_to_come = Evaluator::new(journey).share_to_come;
    let is_fighting_over = share_to_come == 0.0 && journey.fight().is_won();
    let wanted = if is_fighting_over { 0.0 } else { DICE_AT_THE_END + EXTRA_DICE_AT_THE_START * share_to_come };
    let die = SeatMove::Level(Gain::Die);
    let wants_die = (dwarf.sheet.dice as f32) < wanted && journey.check_seat(seat, &die).is_ok();
    Some(JourneyMove::Seat(seat, if wants_die { die } else { SeatMove::Level(Gain::Hp) }))
}

/// Blocks are free, so they come first. A reroll must then be worth its XP.
fn react(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    let evaluator = Evaluator::new(journey);
    let (blocks, rerolls) = reactions(journey, plays);
    if let Some((_, block)) = best_block(&evaluator, journey, blocks) {
        return Some(block);
    }
    let mean_after = |reroll: &JourneyMove| {
        let paid = after(journey, reroll);
        Face::all().map(|face| once_struck(&evaluator, &after(&paid, &JourneyMove::Roll(vec![face])))).sum::<f32>()
            / 6.0
    };
    let mut rerolls = rerolls.into_iter().map(|reroll| (mean_after(&reroll), reroll)).collect();
    let (worth, reroll) = take_best(&mut rerolls, |(worth, _)| *worth)?;
    (worth > once_struck(&evaluator, journey)).then_some(reroll)
}

/// The blocks and the promising rerolls.
fn reactions(journey: &Journey, plays: Plays) -> (Vec<JourneyMove>, Vec<JourneyMove>) {
    let (mut blocks, mut rerolls) = (Vec::new(), Vec::new());
    for mv in moves_of(journey, plays) {
        match mv {
            JourneyMove::Seat(_, SeatMove::Block(foe) | SeatMove::Reflect(foe)) => blocks.push((journey.blow(foe), mv)),
            JourneyMove::Seat(_, SeatMove::RetaliateOn(foe, face)) if face >= Face::Three => {
                rerolls.push((journey.blow(foe), mv));
            }
            _ => {}
        }
    }
    let [blocks, rerolls] = [blocks, rerolls].map(|mut moves| {
        let hardest = std::iter::from_fn(|| take_best(&mut moves, |(blow, _)| blow.landed as f32));
        hardest.take(BLOWS_CONSIDERED).map(|(_, mv)| mv).collect()
    });
    (blocks, rerolls)
}

/// The block that does most good, given the best use of any other that the party has left.
fn best_block(evaluator: &Evaluator, journey: &Journey, blocks: Vec<JourneyMove>) -> Option<(f32, JourneyMove)> {
    let worth_after = |block: &JourneyMove| {
        let blocked = after(journey, block);
        let next = best_block(evaluator, &blocked, reactions(&blocked, &|_| true).0);
        next.map_or_else(|| once_struck(evaluator, &blocked), |(worth, _)| worth)
    };
    take_best(&mut blocks.into_iter().map(|block| (worth_after(&block), block)).collect(), |(worth, _)| *worth)
}

fn once_struck(evaluator: &Evaluator, journey: &Journey) -> f32 {
    evaluator.worth(&after(journey, &JourneyMove::Brace))
}

/// A copy of the journey after a move, or as it is if the move is refused.
pub(super) fn after(journey: &Journey, mv: &JourneyMove) -> Journey {
    let mut next = journey.clone();
    next.apply(mv, &mut Events::ignored()).ok();
    next
}
