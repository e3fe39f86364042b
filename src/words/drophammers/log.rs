//! Telling a move and what it caused. Every line concerns the whole party, so each names who it is about.

use super::names::{ability_name, foe_name, mark_name, power_effect, verdict};
use crate::rules::Seat;
use crate::rules::drophammers::{Event, Gain, Journey, JourneyMove, SeatMove, SheetCell, Target};
use crate::words::{LogLine, NamedCell, counted, list, player_name};

pub fn lines(journey: &Journey, mv: &JourneyMove, events: &[Event], names: &[String]) -> Vec<LogLine> {
    let opening = match (mv, events.first()) {
        (JourneyMove::Roll(faces), Some(Event::Rolled(seat))) => {
            Some(LogLine::seat(*seat, format!("Rolled {}.", list(faces, "and"))))
        }
        (JourneyMove::Roll(faces), _) => Some(LogLine::table(format!("Rolled {}.", list(faces, "and")))),
        (JourneyMove::Seat(seat, mv), _) => Some(seat_line(journey, *seat, mv, names)),
        (JourneyMove::March | JourneyMove::Brace | JourneyMove::Quit, _) => None,
    };
    let mut caused: Vec<_> = damage_taken(journey, events, names).into_iter().collect();
    caused.extend(events.iter().filter_map(|event| happening(journey, event, names)));
    opening.into_iter().chain((!caused.is_empty()).then(|| LogLine::table(caused.join(" ")))).collect()
}

fn seat_line(journey: &Journey, seat: Seat, mv: &SeatMove, names: &[String]) -> LogLine {
    let (name, foe) = (player_name(names, seat), |foe| foe_name(journey, foe));
    let text = match mv {
        // Anyone may react, whichever sheet is in view, so the whole table is told who did.
        SeatMove::RetaliateOn(id, face) => {
            return LogLine::table(format!("{name} paid 2 XP to reroll the {face} of {}.", foe(*id)));
        }
        SeatMove::Block(id) => return LogLine::table(format!("{name} repulsed {}.", foe(*id))),
        SeatMove::Reflect(id) => return LogLine::table(format!("{name} mirrored {}.", foe(*id))),
        SeatMove::Lead => "Took the Lead Die.".into(),
        SeatMove::Name(name) => format!("Named the hammer {name}."),
        SeatMove::Place(target, dice) => {
            let sum: u32 = dice.iter().copied().map(u32::from).sum();
            match (*target, target.ability()) {
                (Target::Fill(square), _) => format!("Covered {}.", SheetCell::Square(square).name()),
                (Target::Resurrect(dead), _) => format!("Resurrected {}.", player_name(names, dead)),
                (_, Some(ability)) => format!("Put {sum} on {}.", ability_name(ability)),
                (_, None) => format!("Hit for {sum}."),
            }
        }
        SeatMove::Luck(pips) => format!("Hammer's Luck made a {pips} a {}.", pips + 1),
        SeatMove::Boost(pips) => format!("Strength Boost made a {pips} a 6."),
        SeatMove::Retaliate(pips) => format!("Paid 2 XP to reroll a {pips}."),
        SeatMove::Level(Gain::Die) => "Gained a die.".into(),
        SeatMove::Level(Gain::Hp) => "Gained 5 HP.".into(),
        SeatMove::Done => "Done.".into(),
    };
    LogLine::seat(seat, text)
}

/// The monsters' blows, added up for each dwarf.
fn damage_taken(journey: &Journey, events: &[Event], names: &[String]) -> Option<String> {
    let blows = || {
        events.iter().filter_map(|event| {
            if let Event::Struck { seat, damage, .. } = event { Some((*seat, *damage)) } else { None }
        })
    };
    blows().next()?;
    let taken = |seat| {
        let damage: u32 = blows().filter(|(target, _)| *target == seat).map(|(_, damage)| damage).sum();
        (damage > 0).then(|| format!("{} takes {damage}", player_name(names, seat)))
    };
    let taken = list(Seat::all(journey.party_size()).filter_map(taken), "and");
    Some(if taken.is_empty() { "Nobody is hurt.".to_owned() } else { taken + "." })
}

fn happening(journey: &Journey, event: &Event, names: &[String]) -> Option<String> {
    let (name, foe) = (|seat| player_name(names, seat), |foe| foe_name(journey, foe));
    Some(match *event {
        Event::Rolled(_) | Event::Struck { .. } => return None,
        Event::Arrived(index) => format!("Day {}: {}.", index + 1, mark_name(&journey.quest().marks[index])),
        Event::Rested => "The party rests and heals.".into(),
        Event::Ambushed => {
            format!("{} the way.", counted(journey.fight().foes.len() as u32, "monster bars", "monsters bar"))
        }
        Event::NobodyWandered => "No monster comes.".into(),
        Event::Doubles(_) => "Doubles!".into(),
        Event::Wounded { foe: id, left: 0, .. } => format!("{} is slain.", foe(id)),
        Event::Wounded { foe: id, left, .. } => format!("{} has {left} left.", foe(id)),
        Event::Healed { seat, amount } => format!("{} heals {amount}.", name(seat)),
        Event::Absorbed(seat, power) => format!("{} absorbs a power: {}.", name(seat), power_effect(power)),
        Event::Fell(seat) => format!("{} falls!", name(seat)),
        Event::Regenerated { foe: id, amount } => format!("{} regains {amount}.", foe(id)),
        Event::Unlocked(Some(seat), ability) => format!("{} unlocks {}.", name(seat), ability_name(ability)),
        Event::Unlocked(None, ability) => format!("The tribe unlocks {}.", ability_name(ability)),
        Event::GainedXp(xp) => format!("+{xp} XP."),
        Event::Newcomers(count) => {
            format!("Nobody attacked: {}.", counted(count as u32, "newcomer joins", "newcomers join"))
        }
        Event::FightWon => "The fight is won.".into(),
        Event::Ended(ending) => format!("{}.", verdict(ending)),
    })
}
