//! The line that says what to do now, the advice in a battle, and the quiet warnings.

use super::names::die_name;
use crate::rules::monster_lands::{Ability, Bout, Campaign, GLORY_TO_END, Stage, Stat, Step};
use crate::rules::{Game, Seat};
use crate::words::{counted, list, player_name};

pub fn prompt(game: &Campaign) -> String {
    match game.bout_under_way() {
        _ if game.is_over() => "The game is over. Numbers can still be corrected.".into(),
        Some((_, bout)) => in_battle(bout),
        None if !game.lodge().drawable().is_empty() => "The Lodge needs a weapon from the bag.".into(),
        None => "Keep the sheet as you play, then end the round.".into(),
    }
}

fn in_battle(bout: &Bout) -> String {
    let dice = counted(bout.awaited_dice().unwrap_or(0) as u32, "die", "dice");
    match bout.stage {
        Stage::MonsterRolling => format!("Roll the monster's {dice}."),
        Stage::Defending => format!(
            "{} not cancelled. Does the mercenary fight on?",
            counted(bout.uncancelled_hits(), "hit is", "hits are")
        ),
        Stage::Throwing(kind, _) | Stage::Rerolling(kind, _) => format!("Roll {dice} of {}.", die_name(kind)),
        Stage::Attacking | Stage::Over(_) => "Tap a die to roll it, or stop.".into(),
    }
}

pub fn advice(step: Step) -> String {
    match step {
        Step::Throw(kind, _) => format!("Roll on: {}.", die_name(kind)),
        Step::Reroll(kind, face) => format!("Reroll the {} {face}.", die_name(kind)),
        Step::Fire => "Fire the weapon now.".into(),
        Step::Stop(Some(goal)) => format!("Stop: you have a {goal}."),
        _ => "Stop: it is out of reach.".into(),
    }
}

pub fn warnings(game: &Campaign, names: &[String]) -> Vec<String> {
    let clans = || Seat::all(names.len()).zip(&game.sheets().clans);
    if let Some((_, bout)) = game.bout_under_way() {
        let goblins = (bout.battle.has(Ability::M1) && bout.stage != Stage::Attacking)
            .then(|| "The last die is the goblins': it also attacks every other mercenary in the Land.".to_owned());
        let strays = (bout.stray_hits() > 0).then(|| {
            format!("W1: {} on every mercenary in the Land.", counted(bout.stray_hits() as u32, "hit", "hits"))
        });
        return goblins.into_iter().chain(strays).collect();
    }
    let ending = match clans().find(|(_, clan)| clan.stats[Stat::Glory] >= GLORY_TO_END) {
        Some((seat, _)) => Some(format!("Last round: {} has {GLORY_TO_END} Glory.", player_name(names, seat))),
        None => game.is_last_round().then(|| "This is the last round.".to_owned()),
    };
    let lowest = clans().map(|(_, clan)| clan.stats[Stat::Reputation]).min();
    let starters: Vec<_> = clans()
        .filter(|(_, clan)| Some(clan.stats[Stat::Reputation]) == lowest)
        .map(|(seat, _)| player_name(names, seat))
        .collect();
    let starter = (game.round() > 1 && starters.len() < names.len())
        .then(|| format!("Lowest Reputation starts: {}.", list(starters, "or")));
    ending.into_iter().chain(starter).filter(|_| !game.is_over()).collect()
}

pub fn loose_ends(game: &Campaign, names: &[String]) -> Vec<String> {
    let mut notes = Vec::new();
    for (seat, clan) in Seat::all(names.len()).zip(&game.sheets().clans) {
        for (index, path) in game.paths(seat).iter().enumerate() {
            let (name, weapon) = (player_name(names, seat), super::weapon_name(path.weapon));
            notes.push(match index == 0 && clan.stored().is_none() {
                true => format!("{name} had {weapon} on a Path, and it is now written in the store."),
                false => {
                    format!("{name} also has {weapon} on a Path. The sheet holds one weapon, so keep that tile out.")
                }
            });
        }
    }
    notes
}
