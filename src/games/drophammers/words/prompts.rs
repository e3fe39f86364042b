//! The line that says what to do now, and the quiet warnings beside it.

use super::names::{foe_name, mark_name, verdict};
use crate::games::drophammers::rules::{Due, Dwarf, DwarfSheet, Journey, Phase, SeatMove};
use crate::msg;
use crate::rules::Seat;
use crate::rules::pencil::Marked;
use crate::words::{Message, and, or, sentences};

/// `picked` is the sum of the dice picked up, if any are.
pub fn prompt(journey: &Journey, seat: Seat, picked: Option<u32>, is_person: &dyn Fn(Seat) -> bool) -> Message {
    match journey.phase() {
        Phase::ChoosingLead => msg!("drophammers-prompt-lead"),
        Phase::Travelling => {
            let mark = mark_name(journey.quest(), &journey.quest().marks[journey.day()]);
            msg!("drophammers-prompt-march", day = journey.day() + 1, mark)
        }
        Phase::Rolling(due) => msg!("drophammers-prompt-roll", dice = dice_due(journey, due)),
        Phase::Placing(player) if player != seat => msg!("drophammers-turn-of", player),
        Phase::Placing(_) if journey.dwarf(seat).hand.dice.is_empty() => msg!("drophammers-prompt-done"),
        Phase::Placing(_) => match picked {
            Some(sum) => msg!("drophammers-prompt-place", sum),
            None => msg!("drophammers-prompt-pick"),
        },
        Phase::Reacting => reactions(journey, seat, is_person),
        Phase::Levelling if journey.dwarf(seat).levels_owed > 0 => msg!("drophammers-prompt-level"),
        Phase::Levelling => {
            let choosing = journey.party().filter(|(_, dwarf)| dwarf.levels_owed > 0);
            msg!("drophammers-prompt-others-level", players = and(choosing.map(|(seat, _)| seat)))
        }
        Phase::Over(ending) => msg!("drophammers-ended", verdict = verdict(ending)),
    }
}

/// The dice to roll and what they are for, as a noun phrase.
pub(super) fn dice_due(journey: &Journey, due: Due) -> Message {
    let count = journey.dice_for(due);
    match due {
        Due::Wandering => msg!("drophammers-due-wandering"),
        Due::Dwarf(_) if journey.party_size() == 1 => msg!("drophammers-dice", count),
        Due::Dwarf(player) => msg!("drophammers-due-dwarf", count, player, leads = player == journey.lead()),
        Due::Bonus { seat, .. } => msg!("drophammers-due-bonus", player = seat),
        Due::OwnReroll(..) => msg!("drophammers-due-own-reroll"),
        Due::MonsterReroll(foe, _) => msg!("drophammers-due-monster-reroll", foe = foe_name(journey, foe)),
        Due::Storm(_) => msg!("drophammers-due-storm", count),
        Due::Strike(..) => msg!("drophammers-due-strike", count),
        Due::Monsters => msg!("drophammers-due-monsters", count),
    }
}

/// What the seat in view can do, or else the next that can react. The dock has room only for the names of any others.
fn reactions(journey: &Journey, viewed: Seat, is_person: &dyn Fn(Seat) -> bool) -> Message {
    let offer = |player: Seat| {
        let moves = journey.legal_for(player);
        let open = |is_kind: fn(&SeatMove) -> bool, way: Message| moves.iter().any(is_kind).then_some(way);
        let ways = [
            open(|mv| matches!(mv, SeatMove::Reflect(_)), msg!("drophammers-way-mirror")),
            open(|mv| matches!(mv, SeatMove::Block(_)), msg!("drophammers-way-repulse")),
            open(|mv| matches!(mv, SeatMove::RetaliateOn(..)), msg!("drophammers-way-reroll")),
        ];
        let ways = ways.iter().any(Option::is_some).then(|| or(ways.into_iter().flatten()))?;
        let offer = match player == viewed {
            true => msg!("drophammers-prompt-react", ways),
            false => msg!("drophammers-prompt-other-reacts", player, ways),
        };
        Some((player, offer))
    };
    let can_react = is_person(viewed) && !journey.legal_for(viewed).is_empty();
    let mut offers = viewed.clockwise(journey.party_size()).filter(|seat| is_person(*seat)).filter_map(offer);
    let first = offers.next().map(|(_, offer)| offer);
    let others: Vec<_> = offers.map(|(player, _)| player).collect();
    let count = others.len();
    let others = (count > 0).then(|| msg!("drophammers-prompt-others-too", players = and(others), count));
    sentences([(!can_react).then_some(msg!("drophammers-prompt-take-hits")), first, others].into_iter().flatten())
}

pub fn warnings(journey: &Journey) -> Vec<Message> {
    let fight = journey.fight();
    let mut warnings = Vec::new();
    match journey.phase() {
        Phase::Placing(turn) => {
            let is_last_to_play = journey.party().all(|(seat, dwarf)| seat == turn || !dwarf.hand.to_play);
            if is_last_to_play && !fight.was_attacked {
                warnings.push(msg!("drophammers-warn-no-attack", count = fight.idle_rounds + 1));
            }
            let unplaced = journey.dwarf(turn).hand.dice.len();
            if unplaced > 0 && fight.placed.iter().any(|placed| placed.seat == turn) {
                warnings.push(msg!("drophammers-warn-unused", count = unplaced));
            }
        }
        Phase::Reacting => {
            for (seat, dwarf) in journey.party().filter(|(_, dwarf)| dwarf.sheet.is_alive()) {
                let damage: u32 = journey
                    .rotation()
                    .filter(|(_, target)| *target == seat)
                    .map(|(foe, _)| journey.blow(foe).landed)
                    .sum();
                if damage >= dwarf.sheet.hp.now {
                    warnings.push(msg!("drophammers-warn-would-fall", player = seat));
                }
            }
        }
        _ => {}
    }
    if journey.day() == journey.quest().marks.len() && !matches!(journey.phase(), Phase::Over(_)) {
        warnings.push(msg!("drophammers-warn-last-day"));
    }
    warnings
}

pub fn loose_ends(journey: &Journey) -> Vec<Message> {
    let owed = |((player, dwarf), settled): ((Seat, &Dwarf), DwarfSheet)| {
        let count = dwarf.levels_owed + settled.level - dwarf.sheet.level;
        (count > 0).then(|| msg!("drophammers-levels-owed", player, count))
    };
    journey.party().zip(journey.settled_marks().dwarves).filter_map(owed).collect()
}
