//! What the expert says in a hint: the move, and what the rules say that it does.

use super::names::{ability_name, foe_name, power_effect};
use crate::rules::drophammers::{
    Ability, BERZERK_BONUS, Filled, FoeId, Gain, HAMMER_DROP_BONUS, HP_PER_LEVEL, Journey, MIRROR_BLOCKS,
    REPULSE_BLOCKS, SeatMove, SheetCell, Square, Target,
};
use crate::rules::{Keyword, Seat};
use crate::words::{NamedCell, counted, list, player_name};

pub const TAKE_THE_HITS: &str = "Take the hits: no reroll is worth its XP.";

pub fn hint(journey: &Journey, seat: Seat, mv: &SeatMove, names: &[String]) -> String {
    let blow = |foe: &FoeId| format!("{}, which strikes for {}", foe_name(journey, *foe), journey.blow(*foe).landed);
    match mv {
        SeatMove::Place(target, dice) => {
            let (place, effect) = placement(journey, seat, *target, dice.iter().copied().map(u32::from).sum(), names);
            format!("Put {} on {place}: {effect}.", list(dice, "and"))
        }
        SeatMove::Luck(pips) => {
            format!("Use Hammer's Luck on a {pips}: it becomes a {} for free.", pips + 1)
        }
        SeatMove::Boost(pips) => format!("Use Strength Boost on a {pips}: it becomes a 6 for free."),
        SeatMove::Retaliate(pips) => format!("Reroll a {pips}."),
        SeatMove::RetaliateOn(foe, face) => {
            format!("Have {} reroll the {face} of {}.", player_name(names, seat), blow(foe))
        }
        SeatMove::Block(foe) => format!("Repulse {}.", blow(foe)),
        SeatMove::Reflect(foe) => format!("Mirror {}.", blow(foe)),
        SeatMove::Level(Gain::Die) => "Take one more die: it helps in every round to come.".into(),
        SeatMove::Level(Gain::Hp) => {
            format!("Take {HP_PER_LEVEL} more HP: you have dice enough for the rest of the quest.")
        }
        SeatMove::Done | SeatMove::Lead | SeatMove::Name(_) => "Tap Done: there is nothing left to place.".into(),
    }
}

fn placement(journey: &Journey, seat: Seat, target: Target, sum: u32, names: &[String]) -> (String, String) {
    let heals = |patient: Seat, most: u32| {
        format!("{} heals {}", player_name(names, patient), most.min(journey.dwarf(patient).sheet.wounds()))
    };
    let effect = match target {
        Target::Hit(foe) => {
            let left = journey.fight().foes[foe.0].hp.now.saturating_sub(sum);
            let effect = if left == 0 { "that kills it".into() } else { format!("it is left with {left} HP") };
            return (foe_name(journey, foe), effect);
        }
        Target::Fill(square) => return (SheetCell::Square(square).name(), progress(journey, seat, square)),
        Target::Aid => heals(seat, sum.div_ceil(2)),
        Target::Heal(patient) => heals(patient, sum),
        Target::Absorb(foe) => {
            let power = journey.monster(foe).power.map(power_effect).unwrap_or_default();
            format!("it kills {} and gives its power ({power})", foe_name(journey, foe))
        }
        Target::Repulse => format!("it will stop up to {REPULSE_BLOCKS} of one attack"),
        Target::Mirror => format!("it will turn up to {MIRROR_BLOCKS} of one attack back"),
        Target::Storm => "it rolls a die against every monster".into(),
        Target::Berzerk => format!("the monsters share {} damage", sum + BERZERK_BONUS),
        Target::Drop => format!("the monsters share {} damage", sum + HAMMER_DROP_BONUS),
        Target::Strike(foe) => format!("it rolls four dice against {}", foe_name(journey, foe)),
        Target::Resurrect(dead) => format!("{} comes back at full HP", player_name(names, dead)),
    };
    (target.ability().map(ability_name).unwrap_or_default().to_owned(), effect)
}

/// The ability that the square brings nearest.
fn progress(journey: &Journey, seat: Seat, square: Square) -> String {
    let taken: Filled = Square::all().filter(|other| *other == square || journey.is_taken(seat, *other)).collect();
    let lines = Ability::all().map(|ability| (ability, ability.line(&journey.quest().columns)));
    let missing = lines.filter(|(_, line)| line.has(square)).map(|(ability, line)| (taken.missing(line), ability));
    match missing.min() {
        Some((0, ability)) => format!("that unlocks {}", ability_name(ability)),
        Some((left, ability)) => {
            format!("{} then needs {}", ability_name(ability), counted(left, "more square", "more squares"))
        }
        None => String::new(),
    }
}
