//! The line that says what to do now, the advice in a battle, and the quiet warnings.

use super::names::{percent, weapon_name};
use crate::games::monster_lands::rules::odds::stray_hit_chance;
use crate::games::monster_lands::rules::{
    Ability, Battle, Campaign, Clan, Combat, Figure, Foe, GLORY_TO_END, Goal, Stage, Stat, Step, Weapon,
};
use crate::msg;
use crate::rules::{Game, Seat};
use crate::words::{Message, or};

/// Why the game is over, unless the prompt has something more pressing to say.
pub fn ending(game: &Campaign) -> Option<Message> {
    let clans = Seat::all(game.sheets().clans.len()).zip(&game.sheets().clans);
    let glorious = clans.filter(|(_, clan)| clan.stats[Stat::Glory] >= GLORY_TO_END).map(|(seat, _)| seat).next();
    game.unsettled().is_none().then(|| match glorious {
        Some(player) => msg!("monster-lands-ended-by-glory", player, glory = GLORY_TO_END),
        None => msg!("monster-lands-ended-by-rounds", round = game.round()),
    })
}

pub fn prompt(game: &Campaign, viewed: Seat) -> Message {
    match (game.combat_under_way(), game.unsettled()) {
        (_, Some(player)) if game.is_over() => msg!("monster-lands-uncollected", player),
        _ if game.is_over() => msg!("monster-lands-prompt-over"),
        (Some((fighter, combat)), _) if fighter == viewed => battle_prompt(combat),
        (Some((player, _)), _) => msg!("monster-lands-prompt-elsewhere", player),
        (None, Some(player)) => msg!("monster-lands-prompt-unsettled", player),
        _ if !game.lodge().drawable().is_empty() => msg!("monster-lands-prompt-draw"),
        _ => msg!("monster-lands-prompt-keep-sheet"),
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

/// What a battle would send out, and the clan does not have. The rules allow it, since a sheet may be behind.
pub fn shortages(clan: &Clan, battle: &Battle) -> Vec<Message> {
    let supplies = [(Figure::Tokens, Stat::Tokens), (Figure::Traps, Stat::Traps), (Figure::Venoms, Stat::Venoms)];
    let shortage = |(figure, stat): (Figure, Stat)| {
        let (sent, held) = (battle.figures[figure], clan.stats[stat]);
        (sent > held.into()).then(|| msg!("monster-lands-warning-shortage", stat, sent, held))
    };
    supplies.into_iter().filter_map(shortage).collect()
}

/// What the weapon does that no outcome's chance shows.
pub fn weapon_notes(combat: &Combat) -> Vec<Message> {
    let strays =
        stray_hit_chance(combat).map(|chance| msg!("monster-lands-stray-hit-chance", chance = percent(chance)));
    let glory = combat.fired.or(combat.loaded()).map_or(0, Weapon::glory);
    let has_glory = glory > 0 && combat.battle.foe == Foe::Monster;
    let glory = has_glory.then(|| msg!("monster-lands-weapon-glory", glory, is_fired = combat.fired.is_some()));
    strays.into_iter().chain(glory).collect()
}

/// What a battle that has ended came to, beyond its outcome.
pub fn aftermath_notes(combat: &Combat) -> Vec<Message> {
    let has_rolled = combat.rolled.values().any(|faces| !faces.is_empty());
    let has_beaten_monster = matches!(combat.stage, Stage::Over(Some(Goal::Capture | Goal::Kill)));
    let (glory, count) = (combat.fired.filter(|_| has_beaten_monster).map_or(0, Weapon::glory), combat.stray_hits());
    let notes = [
        has_rolled.then(|| msg!("monster-lands-log-total", total = combat.total())),
        combat.has_fallen().then_some(msg!("monster-lands-log-fell")),
        (glory > 0).then(|| msg!("monster-lands-weapon-glory-won", glory)),
        (count > 0).then(|| msg!("monster-lands-log-stray-hits", count)),
        (combat.battle.weapon.is_some() && combat.weapon.is_none()).then_some(msg!("monster-lands-weapon-spent")),
    ];
    notes.into_iter().flatten().collect()
}

fn last_round(game: &Campaign) -> Option<Message> {
    match clans(game).find(|(_, clan)| clan.stats[Stat::Glory] >= GLORY_TO_END) {
        Some((player, clan)) => Some(msg!("monster-lands-warning-glory", player, glory = clan.stats[Stat::Glory])),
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
        let has_win = game.aftermath(player).is_some_and(Combat::awaits_rewards);
        notes.extend(has_win.then(|| msg!("monster-lands-uncollected", player)));
    }
    notes
}

fn clans(game: &Campaign) -> impl Iterator<Item = (Seat, &Clan)> {
    Seat::all(game.sheets().clans.len()).zip(&game.sheets().clans)
}
