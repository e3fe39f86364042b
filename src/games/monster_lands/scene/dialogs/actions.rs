//! A clan's actions: the Second Gate, settling a Land, and giving up a trophy.

use crate::drawing::Icon;
use crate::games::monster_lands::rules::{
    Affinity, Building, CampaignMove, ClanMove, FULL_TABLE, Opening, Refusal, SheetCell, Stat,
};
use crate::games::monster_lands::scene::companion::Companion;
use crate::games::monster_lands::scene::pieces::aside;
use crate::games::monster_lands::scene::question::Question;
use crate::games::monster_lands::scene::strip::Strip;
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::words::{ability_label, affinity_title, refusal};
use crate::msg;
use crate::scene::widgets::button;
use crate::scene::{Block, Dialog, Intent, Typed};
use crate::words::Message;

pub fn menu(companion: &Companion) -> Result<Dialog, Message> {
    let option = |&opening: &Opening| match opening {
        Opening::Battle | Opening::Buy => None,
        Opening::Gate => Some(asking(icons::GATE, msg!("monster-lands-second-gate"), Question::GateBuilding)),
        Opening::Settle => Some(asking(icons::LAND, msg!("monster-lands-settle"), Question::LandAffinity)),
        Opening::SellTrophy => Some(asking(Icon::TROPHY, msg!("monster-lands-sell-trophy"), Question::TrophyPoints)),
        Opening::Use(ability) => {
            Some(button(icons::of_ability(ability), ability_label(ability), companion.answer(ClanMove::Use(ability))))
        }
    };
    match companion.openings.iter().filter_map(option).collect::<Vec<_>>() {
        options if options.is_empty() => Err(why_gone(companion)),
        options => Ok(Dialog::new(msg!("monster-lands-actions"), [Block::group("menu", options)])),
    }
}

/// Asks for the Land's affinity, or once `land` is known, for the mercenary's.
pub fn affinity(companion: &Companion, land: Option<Affinity>) -> Result<Dialog, Message> {
    check_open(companion, Opening::Settle)?;
    let sheets = companion.game.sheets();
    let has_link = sheets.clans.len() == FULL_TABLE && companion.clan.stats[Stat::LinkUsed] == 0;
    let option = |affinity: Affinity| {
        let (icon, title) = (icons::of_affinity(affinity), affinity_title(affinity));
        if land.is_none() && has_link {
            return asking(icon, title, Question::SettlerAffinity(affinity));
        }
        let land = land.unwrap_or(affinity);
        let label = if land == affinity { title } else { msg!("monster-lands-affinity-by-link", affinity) };
        let mut settle = companion.answer(ClanMove::Settle { land, mercenary: affinity });
        settle.push(Intent::explain(msg!("monster-lands-settled-reminder", affinity = land)));
        button(icon, label, settle)
    };
    let title = land.map_or(msg!("monster-lands-land-affinity"), |_| msg!("monster-lands-mercenary-affinity"));
    Ok(Dialog::new(title, [Block::group("menu", sheets.forge.affinities().map(option))]))
}

pub fn trophy(companion: &Companion, typed: &Typed) -> Result<Dialog, Message> {
    check_open(companion, Opening::SellTrophy)?;
    let label = msg!("monster-lands-trophy-points-sold");
    let strip = Strip::new(label.clone(), 1..=companion.clan.stats[Stat::Trophies].into());
    Ok(Dialog::new(label, [strip.in_dialog(typed, &|points| companion.answer(ClanMove::Sell(points as u16)))]))
}

pub fn gate(companion: &Companion) -> Result<Dialog, Message> {
    check_open(companion, Opening::Gate)?;
    let enter = |icon, label, building, number| button(icon, label, companion.answer(ClanMove::Gate(building, number)));
    let mut options = vec![enter(icons::COIN, msg!("monster-lands-gate-mine"), Building::Mine, 0)];
    for (icon, potions) in [(icons::POTION, 2_u16), (icons::POTION, 1), (icons::VENOM, 0)] {
        options.push(enter(icon, msg!("monster-lands-gate-alchemist", potions), Building::Alchemist, potions));
    }
    if let Some(offer) = companion.game.lodge().on_offer().filter(|_| companion.can(Opening::Buy)) {
        let purchase = Question::Purchase { offer, by_gate: true };
        options.push(asking(icons::CANNON, msg!("monster-lands-gate-weapon"), purchase));
    }
    for (icon, building) in [
        (icons::TRAP, Building::Lodge),
        (icons::MERCENARY, Building::Tavern),
        (Icon::SHIELD, Building::Armory),
        (Icon::SWORD, Building::Bazaar),
    ] {
        options.push(asking(icon, msg!("monster-lands-gate-paid", building), Question::GatePrice(building)));
    }
    Ok(Dialog::new(msg!("monster-lands-second-gate"), [Block::group("menu", options)]))
}

/// What is bought goes on the sheet in the same tap.
pub fn gate_price(companion: &Companion, building: Building, typed: &Typed) -> Result<Dialog, Message> {
    check_open(companion, Opening::Gate)?;
    let (stats, label) = (companion.clan.stats, msg!("monster-lands-gold-paid"));
    let bought = match building {
        Building::Lodge => Some(Stat::Traps),
        Building::Tavern => Some(Stat::Mercenaries),
        Building::Armory => Some(Stat::Tokens),
        Building::Bazaar | Building::Alchemist | Building::Mine => None,
    };
    let one_more = |stat| {
        let cell = SheetCell::Stat(stat);
        CampaignMove::Set(Some(companion.seat), cell, (stats[stat] + 1).min(cell.most()))
    };
    let pay = |price| {
        let pay = companion.own(ClanMove::Gate(building, price as u16));
        vec![Intent::Close, Intent::play([pay].into_iter().chain(bought.map(one_more)))]
    };
    let strip = Strip::new(label.clone(), 0..=stats[Stat::Gold].into()).in_dialog(typed, &pay);
    Ok(Dialog::new(label, [aside(msg!("monster-lands-gate-adds", building)), strip]))
}

fn asking(icon: Icon, label: Message, question: Question) -> Block {
    button(icon, label, [Intent::Close, Intent::ask(question)])
}

fn check_open(companion: &Companion, opening: Opening) -> Result<(), Message> {
    match opening {
        _ if companion.can(opening) => Ok(()),
        Opening::Gate if companion.clan.stats[Stat::GateUsed] > 0 => Err(refusal(&Refusal::GateUsed)),
        _ => Err(why_gone(companion)),
    }
}

fn why_gone(companion: &Companion) -> Message {
    let fighter = companion.game.combat_under_way().map(|(fighter, _)| fighter);
    fighter.map_or(msg!("offer-gone"), |fighter| refusal(&Refusal::BattleUnderWay(fighter)))
}
