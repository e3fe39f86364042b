//! Telling a move, and what it changed on the clan's sheet.

use super::names::{given_name, mercenary_number, tile_name};
use super::{prompts, refusal};
use crate::games::monster_lands::rules::{
    Campaign, CampaignMove, ClanMove, Combat, Event, FoeCard, Refusal, Roster, RosterMove, Stage, Step,
};
use crate::msg;
use crate::rules::pencil::Value;
use crate::rules::{Game, Seat};
use crate::words::{LogLine, Message, NamedCell, Narrated, and, sentences};

impl Narrated for Campaign {
    fn explain(&self, why: &Refusal) -> Message {
        refusal(why)
    }

    fn narrate(&self, mv: &CampaignMove, events: &[Event]) -> Vec<LogLine> {
        let combat = self.latest_combat().map(|(_, combat)| combat);
        let line = match *mv {
            CampaignMove::Roll(ref faces) => {
                let rolled = msg!("rolled", faces = and(faces.iter().copied()));
                let message = sentences([rolled].into_iter().chain(combat.map(roll_result)));
                LogLine { seat: self.latest_combat().map(|(fighter, _)| fighter), message }
            }
            CampaignMove::Draw(ability) => {
                LogLine::for_all(msg!("monster-lands-log-drawn", name = tile_name(self, ability)))
            }
            CampaignMove::Tile(ability, ..) => {
                LogLine::for_all(msg!("monster-lands-log-tile", name = tile_name(self, ability)))
            }
            CampaignMove::Bag(ability, count) => LogLine::for_all(msg!("monster-lands-log-bag", ability, count)),
            CampaignMove::Set(seat, cell, number) => LogLine {
                seat,
                message: msg!("cell-set", cell = cell.name(), value = cell.show(&Value::Number(number))),
            },
            CampaignMove::Next if self.is_over() => LogLine::for_all(msg!("game-over")),
            CampaignMove::Next => LogLine::for_all(msg!("monster-lands-log-round", round = self.round())),
            CampaignMove::Roster(seat, ref mv) => LogLine::of_seat(seat, roster_move(mv, &self.roster(seat))),
            CampaignMove::Foe(seat, ref card) => LogLine::of_seat(seat, card_noted(card)),
            CampaignMove::Clan(seat, ref mv) => {
                let strays = combat.filter(|_| matches!(mv, ClanMove::Step(_))).and_then(stray_hits);
                let told = [clan_move(self, seat, mv)].into_iter().chain(foe_named(self, seat, mv)).chain(strays);
                LogLine::of_seat(seat, sentences(told.chain(events.iter().map(stat_change))))
            }
        };
        vec![line]
    }

    fn loose_ends(&self) -> Vec<Message> {
        prompts::loose_ends(self)
    }
}

fn roll_result(combat: &Combat) -> Message {
    let is_monsters_roll = combat.rolled.values().all(Vec::is_empty);
    if is_monsters_roll {
        msg!("monster-lands-log-hits", hits = combat.hits(), uncancelled = combat.uncancelled_hits())
    } else {
        msg!("monster-lands-log-total", total = combat.total())
    }
}

fn stat_change(&Event { stat, change }: &Event) -> Message {
    match change {
        ..0 => msg!("monster-lands-log-lost", stat, amount = -change),
        _ => msg!("monster-lands-log-gained", stat, amount = change),
    }
}

fn card_noted(card: &FoeCard) -> Message {
    msg!("monster-lands-log-card-noted", name = &card.name)
}

/// A battle's card is named as it starts, ends and is settled.
fn foe_named(game: &Campaign, seat: Seat, mv: &ClanMove) -> Option<Message> {
    use ClanMove::{Battle, Collect, Declare};
    let is_named = matches!(mv, Battle(..) | Declare(..) | ClanMove::Step(Step::Stop(_)) | Collect { .. });
    let card = is_named.then(|| game.errand(seat).foe)??;
    Some(msg!("monster-lands-log-foe", name = card.name))
}

fn clan_move(game: &Campaign, seat: Seat, mv: &ClanMove) -> Message {
    let combat = game.latest_combat().map(|(_, combat)| combat);
    match *mv {
        ClanMove::Buy(purchase) => msg!("monster-lands-log-bought", replacing = purchase.replacing),
        ClanMove::Deploy(place) => msg!("monster-lands-log-deployed", place),
        ClanMove::Return { .. } => msg!("monster-lands-log-returned"),
        ClanMove::Scrap(_) => msg!("monster-lands-log-scrapped"),
        ClanMove::Gate(building, _) => msg!("monster-lands-log-gate", building),
        ClanMove::Settle { land, mercenary } => {
            msg!("monster-lands-log-settled", affinity = land, by_link = land != mercenary)
        }
        ClanMove::Use(ability) => msg!("monster-lands-log-used", ability),
        ClanMove::Sell(_) => msg!("monster-lands-log-sold"),
        ClanMove::Send { mercenary: Some(position), .. } => {
            let roster = game.roster(seat);
            let (name, number) = (given_name(&roster, position), mercenary_number(&roster, position));
            name.map_or(msg!("monster-lands-log-sent", number), |name| msg!("monster-lands-log-sent-by-name", name))
        }
        ClanMove::Send { foe: Some(ref card), .. } => card_noted(card),
        ClanMove::Send { .. } => msg!("monster-lands-log-rewards-noted"),
        ClanMove::Battle(battle, _) => msg!("monster-lands-log-battle", foe = battle.foe),
        ClanMove::Declare(outcome, ..) => battle_step(Step::Stop(outcome.goal), false),
        ClanMove::Collect { has_fallen, .. } => msg!("monster-lands-log-collected", has_fallen),
        ClanMove::Step(step) => battle_step(step, combat.is_none_or(|combat| combat.weapon.is_none())),
    }
}

fn roster_move(mv: &RosterMove, roster: &Roster) -> Message {
    match *mv {
        RosterMove::Mercenary(position, ref mercenary) => {
            msg!(
                "monster-lands-log-mercenary",
                name = mercenary.name.clone(),
                number = mercenary_number(roster, position),
                is_named = !mercenary.name.is_empty()
            )
        }
        RosterMove::Dismiss(_) => msg!("monster-lands-log-dismissed"),
        RosterMove::Own(ability, is_owned) => msg!("monster-lands-log-owned", ability, is_owned),
    }
}

fn battle_step(step: Step, is_weapon_spent: bool) -> Message {
    match step {
        Step::Defend => msg!("monster-lands-log-defended", spent = is_weapon_spent),
        Step::Fire => msg!("monster-lands-log-fired", spent = is_weapon_spent),
        Step::FightOn => msg!("monster-lands-log-fought-on"),
        Step::Fall => msg!("monster-lands-log-fell"),
        Step::Throw(kind, count) => msg!("monster-lands-log-threw", kind, count),
        Step::Reroll(kind, face) => msg!("monster-lands-log-picked-up", kind, face),
        Step::Stop(Some(goal)) => msg!("monster-lands-log-won", goal),
        Step::Stop(None) => msg!("monster-lands-log-failed"),
    }
}

/// They are told only at the end, since a reroll can still take one away.
fn stray_hits(combat: &Combat) -> Option<Message> {
    let count = combat.stray_hits();
    (count > 0 && matches!(combat.stage, Stage::Over(_))).then(|| msg!("monster-lands-log-stray-hits", count))
}
