//! The line that says what to do now, and the quiet warnings beside it.

use super::names::{foe_name, mark_name, verdict};
use crate::rules::Seat;
use crate::rules::drophammers::{Due, Dwarf, DwarfSheet, Journey, Phase, SeatMove};
use crate::rules::pencil::Marked;
use crate::words::{counted, list, player_name};

/// `picked` is the sum of the dice picked up, if any are.
pub fn prompt(
    journey: &Journey,
    seat: Seat,
    picked: Option<u32>,
    names: &[String],
    is_person: &dyn Fn(Seat) -> bool,
) -> String {
    match journey.phase() {
        Phase::ChoosingLead => "Who last lost a game with a dwarf in it? They take the Lead Die.".into(),
        Phase::Travelling => {
            format!("March on to day {}: {}.", journey.day() + 1, mark_name(&journey.quest().marks[journey.day()]))
        }
        Phase::Rolling(due) => format!("Roll {}.", dice_due(journey, due, names)),
        Phase::Placing(turn) if turn != seat => format!("It is {}'s turn.", player_name(names, turn)),
        Phase::Placing(_) if journey.dwarf(seat).hand.dice.is_empty() => "All your dice are placed. Tap Done.".into(),
        Phase::Placing(_) => match picked {
            Some(sum) => format!("Tap where your {sum} goes."),
            None => "Pick one or more dice, then tap where they go.".into(),
        },
        Phase::Reacting => reactions(journey, seat, names, is_person),
        Phase::Levelling => "A new level! Choose one more die or 5 more HP.".into(),
        Phase::Over(ending) => format!("{}.", verdict(ending)),
    }
}

/// What the game is waiting for, to finish "waiting for …".
pub(super) fn awaiting(journey: &Journey, names: &[String]) -> String {
    match journey.phase() {
        Phase::ChoosingLead => "someone to take the Lead Die".into(),
        Phase::Travelling | Phase::Over(_) => "the party to march".into(),
        Phase::Rolling(due) => format!("a roll of {}", dice_due(journey, due, names)),
        Phase::Placing(turn) => format!("{} to place dice", player_name(names, turn)),
        Phase::Reacting => "reactions to the monsters' attacks".into(),
        Phase::Levelling => "a level to be chosen".into(),
    }
}

fn dice_due(journey: &Journey, due: Due, names: &[String]) -> String {
    let dice = counted(journey.dice_for(due) as u32, "die", "dice");
    match due {
        Due::Wandering => "1 die for wandering monsters".into(),
        Due::Dwarf(_) if journey.party_size() == 1 => dice,
        Due::Dwarf(seat) if seat == journey.lead() => {
            format!("{dice} for {}, with the Lead Die", player_name(names, seat))
        }
        Due::Dwarf(seat) => format!("{dice} for {}", player_name(names, seat)),
        Due::Bonus { seat, .. } => format!("a bonus die for {}'s doubles", player_name(names, seat)),
        Due::OwnReroll(..) => "the die again".into(),
        Due::MonsterReroll(foe, _) => format!("the die of {} again", foe_name(journey, foe)),
        Due::Storm(_) => format!("{dice} for the storm, one for each monster in order"),
        Due::Strike(..) => format!("{dice} for the lightning"),
        Due::Monsters => format!("{dice} for the monsters, in their order"),
    }
}

/// What the seat in view can do, and then what each of the others can, by name.
fn reactions(journey: &Journey, viewed: Seat, names: &[String], is_person: &dyn Fn(Seat) -> bool) -> String {
    let offer = |seat: Seat| {
        let moves = journey.legal_for(seat);
        let open = |is_kind: fn(&SeatMove) -> bool, words: &'static str| moves.iter().any(is_kind).then_some(words);
        let open = [
            open(|mv| matches!(mv, SeatMove::Reflect(_)), "mirror it"),
            open(|mv| matches!(mv, SeatMove::Block(_)), "repulse it"),
            open(|mv| matches!(mv, SeatMove::RetaliateOn(..)), "reroll its die for 2 XP"),
        ];
        let ways = Some(list(open.into_iter().flatten(), "or")).filter(|ways| !ways.is_empty())?;
        Some(match seat == viewed {
            true => format!("Tap a monster to {ways}, or take the hits."),
            false => format!("{} can tap a monster to {ways}.", player_name(names, seat)),
        })
    };
    let can_react = is_person(viewed) && !journey.legal_for(viewed).is_empty();
    let offers = viewed.clockwise(journey.party_size()).filter(|seat| is_person(*seat)).filter_map(offer);
    (!can_react).then(|| "Take the hits.".to_owned()).into_iter().chain(offers).collect::<Vec<_>>().join(" ")
}

pub fn warnings(journey: &Journey, names: &[String]) -> Vec<String> {
    let fight = journey.fight();
    let mut warnings = Vec::new();
    match journey.phase() {
        Phase::Placing(turn) => {
            let is_last_to_play = journey.party().all(|(seat, dwarf)| seat == turn || !dwarf.hand.to_play);
            if is_last_to_play && !fight.was_attacked {
                let newcomers = counted(fight.idle_rounds as u32 + 1, "more monster", "more monsters");
                warnings.push(format!("No attack yet: {newcomers} will come."));
            }
            let unplaced = journey.dwarf(turn).hand.dice.len() as u32;
            if unplaced > 0 && fight.placed.iter().any(|placed| placed.seat == turn) {
                warnings.push(format!("{} unused.", counted(unplaced, "die", "dice")));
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
                    warnings.push(format!("{} would fall.", player_name(names, seat)));
                }
            }
        }
        _ => {}
    }
    if journey.day() == journey.quest().marks.len() && !matches!(journey.phase(), Phase::Over(_)) {
        warnings.push("This is the last day.".into());
    }
    warnings
}

pub fn loose_ends(journey: &Journey, names: &[String]) -> Vec<String> {
    let owed = |((seat, dwarf), settled): ((Seat, &Dwarf), DwarfSheet)| {
        let levels = dwarf.levels_owed + settled.level - dwarf.sheet.level;
        let (name, count) = (player_name(names, seat), counted(levels, "new level", "new levels"));
        (levels > 0).then(|| format!("{name} has yet to take a die or 5 HP for {count}."))
    };
    journey.party().zip(journey.settled_marks().dwarves).filter_map(owed).collect()
}
