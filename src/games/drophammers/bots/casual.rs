//! A sensible, greedy player that looks no further than the round in play and never farms reinforcements.

use super::turn::Turn;
use super::{Plays, moves_of};
use crate::games::drophammers::rules::{FoeId, Gain, Journey, JourneyMove, MOST_DICE, Phase, SeatMove};
use crate::rules::Face;

/// From this many dice on, levels alternate between HP and dice.
const ENOUGH_DICE: u32 = 3;

pub fn decide(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    match journey.phase() {
        Phase::Placing(seat) if plays(seat) => Some(JourneyMove::Seat(seat, Turn::new(journey, seat).next_move())),
        Phase::Reacting => react(journey, plays),
        Phase::Levelling => level_up(journey, plays),
        _ => None,
    }
}

fn level_up(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    let (seat, dwarf) = journey.party().find(|(seat, dwarf)| plays(*seat) && dwarf.levels_owed > 0)?;
    let (dice, level) = (dwarf.sheet.dice, dwarf.sheet.level + 1 - dwarf.levels_owed);
    let wants_die = dice < ENOUGH_DICE || (dice < MOST_DICE && level.is_multiple_of(2));
    Some(JourneyMove::Seat(seat, SeatMove::Level(if wants_die { Gain::Die } else { Gain::Hp })))
}

/// Blocks the worst blow first, and pays XP for a reroll only to save a life.
fn react(journey: &Journey, plays: Plays) -> Option<JourneyMove> {
    let urgency = |mv: &JourneyMove| match *mv {
        JourneyMove::Seat(_, SeatMove::Reflect(foe)) => Some((2, is_deadly(journey, foe), journey.blow(foe).landed)),
        JourneyMove::Seat(_, SeatMove::Block(foe)) => Some((1, is_deadly(journey, foe), journey.blow(foe).landed)),
        JourneyMove::Seat(_, SeatMove::RetaliateOn(foe, face)) if face >= Face::Three && is_deadly(journey, foe) => {
            Some((0, true, face.pips().into()))
        }
        _ => None,
    };
    let ranked = moves_of(journey, plays).into_iter().filter_map(|mv| Some((urgency(&mv)?, mv)));
    ranked.max_by_key(|(urgency, _)| *urgency).map(|(_, mv)| mv)
}

/// Whether this monster's blow is among those that would kill their target.
fn is_deadly(journey: &Journey, foe: FoeId) -> bool {
    let target_of = |foe: FoeId| journey.fight().foes[foe.0].attack.as_ref().map(|attack| attack.target);
    let Some(target) = target_of(foe) else { return false };
    let attackers = journey.fight().living().filter(|(other, _)| target_of(*other) == Some(target));
    let damage: u32 = attackers.map(|(other, _)| journey.blow(other).landed).sum();
    journey.blow(foe).landed > 0 && damage >= journey.dwarf(target).sheet.hp.now
}
