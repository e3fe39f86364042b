//! The line that says what to do now, the advice in a battle, and the quiet warnings.

use super::names::weapon_name;
use crate::games::monster_lands::rules::{Ability, Campaign, Clan, Combat, GLORY_TO_END, Stage, Stat, Step};
use crate::msg;
use crate::rules::{Game, Seat};
use crate::words::{Message, or};

pub fn prompt(game: &Campaign) -> Message {
    match game.combat_under_way() {
        _ if game.is_over() => msg!("monster-lands-prompt-over"),
        Some((_, combat)) => battle_prompt(combat),
        None if !game.lodge().drawable().is_empty() => msg!("monster-lands-prompt-draw"),
        None => msg!("monster-lands-prompt-keep-sheet"),
    }
}

fn battle_prompt(combat: &Combat) -> Message {
    let count = combat.awaited_dice().unwrap_or(0);
    match combat.stage {
        Stage::MonsterRolling => msg!("monster-lands-prompt-monster-roll", count),
        Stage::Defending => msg!("monster-lands-prompt-defend", count = combat.uncancelled_hits()),
        Stage::Throwing(kind, _) | Stage::Rerolling(kind, _) => msg!("monster-lands-prompt-throw", kind, count),
        Stage::Attacking | Stage::Over(_) => msg!("monster-lands-prompt-attack"),
    }
}

pub fn advice(step: Step) -> Message {
    match step {
        Step::Throw(kind, _) => msg!("monster-lands-advice-throw", kind),
        Step::Reroll(kind, face) => msg!("monster-lands-advice-reroll", kind, face),
        Step::Fire => msg!("monster-lands-advice-fire"),
        Step::Stop(Some(goal)) => msg!("monster-lands-advice-stop", goal),
        _ => msg!("monster-lands-advice-give-up"),
    }
}

pub fn warnings(game: &Campaign) -> Vec<Message> {
    match game.combat_under_way() {
        Some((_, combat)) => battle_warnings(combat),
        None if game.is_over() => Vec::new(),
        None => last_round(game).into_iter().chain(starting_player(game)).collect(),
    }
}

fn battle_warnings(combat: &Combat) -> Vec<Message> {
    let has_goblin_die = combat.battle.has(Ability::M1) && combat.stage != Stage::Attacking;
    let goblins = has_goblin_die.then_some(msg!("monster-lands-warning-goblins"));
    let count = combat.stray_hits();
    goblins.into_iter().chain((count > 0).then(|| msg!("monster-lands-warning-stray-hits", count))).collect()
}

fn last_round(game: &Campaign) -> Option<Message> {
    match clans(game).find(|(_, clan)| clan.stats[Stat::Glory] >= GLORY_TO_END) {
        Some((player, _)) => Some(msg!("monster-lands-warning-glory", player, glory = GLORY_TO_END)),
        None => game.is_last_round().then_some(msg!("monster-lands-warning-last-round")),
    }
}

fn starting_player(game: &Campaign) -> Option<Message> {
    let lowest = clans(game).map(|(_, clan)| clan.stats[Stat::Reputation]).min()?;
    let starters: Vec<_> =
        clans(game).filter(|(_, clan)| clan.stats[Stat::Reputation] == lowest).map(|(seat, _)| seat).collect();
    (game.round() > 1 && starters.len() < game.sheets().clans.len())
        .then(|| msg!("monster-lands-warning-starter", players = or(starters)))
}

pub fn loose_ends(game: &Campaign) -> Vec<Message> {
    let mut notes = Vec::new();
    for (player, clan) in clans(game) {
        for (index, path) in game.paths(player).iter().enumerate() {
            let weapon = weapon_name(path.weapon);
            notes.push(match index == 0 && clan.stored().is_none() {
                true => msg!("monster-lands-loose-end-stored", player, weapon),
                false => msg!("monster-lands-loose-end-kept-out", player, weapon),
            });
        }
    }
    notes
}

fn clans(game: &Campaign) -> impl Iterator<Item = (Seat, &Clan)> {
    Seat::all(game.sheets().clans.len()).zip(&game.sheets().clans)
}
