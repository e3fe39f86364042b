//! Telling a move, and what it changed on the clan's sheet.

use super::abilities::ability_label;
use super::names::{die_name, stat_name};
use crate::rules::Game;
use crate::rules::monster_lands::{Bout, Campaign, CampaignMove, ClanMove, Event, Goal, Stage, Step};
use crate::rules::pencil::Value;
use crate::words::{LogLine, NamedCell, capitalized, counted, list};

pub fn line(game: &Campaign, mv: &CampaignMove, events: &[Event]) -> LogLine {
    let bout = game.latest_bout().map(|(_, bout)| bout);
    match mv {
        CampaignMove::Roll(faces) => {
            let result = bout.map(|bout| match bout.rolled.values().all(Vec::is_empty) {
                true => format!("{}, {} not cancelled.", counted(bout.hits(), "hit", "hits"), bout.uncancelled_hits()),
                false => format!("Total {}.", bout.total()),
            });
            LogLine::table(format!("Rolled {}. {}", list(faces, "and"), result.unwrap_or_default()))
        }
        CampaignMove::Draw(ability) => LogLine::table(format!("On offer: {ability}, {}.", ability_label(*ability))),
        CampaignMove::Tile(ability, _) => LogLine::table(format!("Entered the numbers of {ability}.")),
        CampaignMove::Bag(ability, count) => LogLine::table(format!("The bag holds {count} of {ability}.")),
        CampaignMove::Set(seat, cell, number) => LogLine {
            seat: *seat,
            text: format!("{}: {}.", capitalized(cell.name()), cell.show(&Value::Number(*number))),
        },
        CampaignMove::Next if game.is_over() => LogLine::table("The game is over."),
        CampaignMove::Next => LogLine::table(format!("Round {} begins.", game.round())),
        CampaignMove::Clan(seat, mv) => {
            let changes: String = events
                .iter()
                .map(|event| format!(" {} {:+}.", stat_name(event.stat), event.change).replace('-', "−"))
                .collect();
            LogLine::seat(*seat, clan_move(*mv, bout) + &changes)
        }
    }
}

fn clan_move(mv: ClanMove, bout: Option<&Bout>) -> String {
    match mv {
        ClanMove::Buy(purchase) if purchase.replacing => {
            "Took the weapon on offer, and discarded the stored one.".into()
        }
        ClanMove::Buy(_) => "Took the weapon on offer.".into(),
        ClanMove::Deploy(place) => format!("Sent the weapon to the {}.", capitalized(place.to_string())),
        ClanMove::Return { .. } => "Brought a weapon home.".into(),
        ClanMove::Scrap(_) => "Discarded a weapon.".into(),
        ClanMove::Gate(building, _) => format!("Used the Second Gate at the {}.", capitalized(building.to_string())),
        ClanMove::Settle { land, mercenary } if land == mercenary => format!("Settled a Land of {land}."),
        ClanMove::Settle { land, .. } => format!("Settled a Land of {land} with the Affinity Link."),
        ClanMove::Use(ability) => format!("Used {ability}, {}.", ability_label(ability)),
        ClanMove::Sell(_) => "Gave up a trophy.".into(),
        ClanMove::Battle(battle, _) => format!("Went to battle against a {}.", battle.foe),
        ClanMove::Step(step) => bout.map(|bout| battle_step(step, bout)).unwrap_or_default(),
    }
}

fn battle_step(step: Step, bout: &Bout) -> String {
    let weapon_now = if bout.weapon.is_some() { "It is now worn." } else { "It is spent and discarded." };
    let text = match step {
        Step::Defend => format!("The weapon defended. {weapon_now}"),
        Step::Fire => format!("The weapon fired. {weapon_now}"),
        Step::FightOn => "Fought on.".into(),
        Step::Fall => "The mercenary fell.".into(),
        Step::Throw(kind, count) => format!("Threw {count} {}.", die_name(kind)),
        Step::Reroll(kind, face) => format!("Picked up the {} {face}.", die_name(kind)),
        Step::Stop(Some(Goal::Capture)) => "Captured!".into(),
        Step::Stop(Some(Goal::Kill)) => "Killed!".into(),
        Step::Stop(Some(Goal::Conquest)) => "Conquered!".into(),
        Step::Stop(None) => "The attack failed.".into(),
    };
    match bout.stray_hits() {
        hits @ 1.. if matches!(bout.stage, Stage::Over(_)) => {
            format!("{text} W1 deals {} to every mercenary in the Land.", counted(hits as u32, "hit", "hits"))
        }
        _ => text,
    }
}
