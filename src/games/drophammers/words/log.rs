//! Telling a move and what it caused. Every line concerns the whole party, so each names who it is about.

use super::names::{foe_name, mark_name, verdict};
use super::{prompts, refusal};
use crate::games::drophammers::rules::{Event, Journey, JourneyMove, Refusal, SeatMove, SheetCell, Target};
use crate::msg;
use crate::rules::Seat;
use crate::words::{LogLine, Message, NamedCell, Narrated, and, sentences};

impl Narrated for Journey {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(self, *why)
    }

    fn narrate(&self, mv: &JourneyMove, events: &[Event]) -> Vec<LogLine> {
        let opening = match mv {
            JourneyMove::Roll(faces) => {
                let seat = if let Some(Event::Rolled(seat)) = events.first() { Some(*seat) } else { None };
                Some(LogLine { seat, message: msg!("rolled", faces = and(faces.iter().copied())) })
            }
            JourneyMove::Seat(seat, mv) => Some(seat_line(self, *seat, mv)),
            JourneyMove::March | JourneyMove::Brace | JourneyMove::Quit => None,
        };
        let mut caused: Vec<_> = damage_taken(self, events).into_iter().collect();
        caused.extend(events.iter().filter_map(|event| happening(self, event)));
        opening.into_iter().chain((!caused.is_empty()).then(|| LogLine::for_all(sentences(caused)))).collect()
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}

fn seat_line(journey: &Journey, player: Seat, mv: &SeatMove) -> LogLine {
    let foe = |id| foe_name(journey, id);
    let message = match *mv {
        SeatMove::RetaliateOn(id, face) => msg!("drophammers-log-rerolled-monster", player, face, foe = foe(id)),
        SeatMove::Block(id) => msg!("drophammers-log-repulsed", player, foe = foe(id)),
        SeatMove::Reflect(id) => msg!("drophammers-log-mirrored", player, foe = foe(id)),
        SeatMove::Lead => msg!("drophammers-log-took-lead"),
        SeatMove::Name(ref name) => msg!("drophammers-log-named-hammer", name),
        SeatMove::Dwarf(portrait) => msg!("drophammers-log-picked-dwarf", portrait),
        SeatMove::Place(target, ref dice) => {
            let sum: u32 = dice.iter().copied().map(u32::from).sum();
            match (target, target.ability()) {
                (Target::Fill(square), _) => msg!("drophammers-log-covered", square = SheetCell::Square(square).name()),
                (Target::Resurrect(dead), _) => msg!("drophammers-log-resurrected", player = dead),
                (_, Some(ability)) => msg!("drophammers-log-powered", sum, ability),
                (_, None) => msg!("drophammers-log-hit", sum),
            }
        }
        SeatMove::Luck(pips) => msg!("drophammers-log-luck", pips, raised = pips + 1),
        SeatMove::Boost(pips) => msg!("drophammers-log-boost", pips),
        SeatMove::Retaliate(pips) => msg!("drophammers-log-rerolled", pips),
        SeatMove::Level(gain) => msg!("drophammers-log-level", gain),
        SeatMove::Done => msg!("drophammers-log-done"),
    };
    // Anyone may react, whichever sheet is in view, so everyone is told who did.
    let is_reaction = matches!(mv, SeatMove::RetaliateOn(..) | SeatMove::Block(_) | SeatMove::Reflect(_));
    if is_reaction { LogLine::for_all(message) } else { LogLine::of_seat(player, message) }
}

/// The monsters' blows, added up for each dwarf.
fn damage_taken(journey: &Journey, events: &[Event]) -> Option<Message> {
    let blows = || {
        events.iter().filter_map(|event| {
            if let Event::Struck { seat, damage, .. } = event { Some((*seat, *damage)) } else { None }
        })
    };
    blows().next()?;
    let taken = |player| {
        let damage: u32 = blows().filter(|(target, _)| *target == player).map(|(_, damage)| damage).sum();
        (damage > 0).then(|| msg!("drophammers-log-takes", player, damage))
    };
    let taken: Vec<_> = Seat::all(journey.party_size()).filter_map(taken).collect();
    Some(if taken.is_empty() {
        msg!("drophammers-log-unhurt")
    } else {
        msg!("drophammers-log-hurt", each = and(taken))
    })
}

fn happening(journey: &Journey, event: &Event) -> Option<Message> {
    let foe = |id| foe_name(journey, id);
    Some(match *event {
        Event::Rolled(_) | Event::Struck { .. } => return None,
        Event::Arrived(index) => {
            msg!(
                "drophammers-log-arrived",
                day = index + 1,
                mark = mark_name(journey.quest(), &journey.quest().marks[index])
            )
        }
        Event::Rested => msg!("drophammers-log-rested"),
        Event::Ambushed => msg!("drophammers-log-ambushed", count = journey.fight().foes.len()),
        Event::NobodyWandered => msg!("drophammers-log-nobody-wandered"),
        Event::Doubles(_) => msg!("drophammers-log-doubles"),
        Event::Wounded { foe: id, left, .. } => msg!("drophammers-log-wounded", foe = foe(id), left),
        Event::Healed { seat, amount } => msg!("drophammers-log-healed", player = seat, amount),
        Event::Absorbed(player, power) => msg!("drophammers-log-absorbed", player, power),
        Event::Fell(player) => msg!("drophammers-log-fell", player),
        Event::Regenerated { foe: id, amount } => msg!("drophammers-log-regenerated", foe = foe(id), amount),
        Event::Unlocked(Some(player), ability) => msg!("drophammers-log-unlocked", player, ability),
        Event::Unlocked(None, ability) => msg!("drophammers-log-tribe-unlocked", ability),
        Event::GainedXp(xp) => msg!("drophammers-log-xp", xp),
        Event::Newcomers(count) => msg!("drophammers-log-newcomers", count),
        Event::FightWon => msg!("drophammers-log-fight-won"),
        Event::Ended(ending) => msg!("drophammers-ended", verdict = verdict(ending)),
    })
}
