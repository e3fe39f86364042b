//! Between battles: every clan at a glance with the Lodge, or one clan's sheet, over that clan's buttons.

use super::clan_sheet;
use super::companion::Companion;
use super::draft::{Draft, Drafts};
use super::pieces::{aside, weapon_tile};
use super::question::Question;
use crate::drawing::Icon;
use crate::games::monster_lands::rules::{Figure, Fought, Offer, Opening, Side, Weapon};
use crate::games::monster_lands::sheet::{OVERVIEW_LAYOUTS, Overview, icons};
use crate::msg;
use crate::play::Command;
use crate::rules::Game;
use crate::scene::widgets::{button, icon_button};
use crate::scene::{Block, Intent, Scene, ShownSheet};
use crate::words::sentences;

const TABLE_PAGE: usize = 0;
pub const SHEET_PAGE: usize = 1;

/// `afresh` makes the form open on its first blank.
pub fn show(companion: &Companion, drafts: &Drafts, afresh: Intent, scene: &mut Scene) {
    let &Companion { game, now, seat, .. } = companion;
    // A review's taps only explain, so none could open a sheet.
    let is_sheet = now.view.page == SHEET_PAGE || now.is_review();
    let tools = tools(companion, drafts, afresh, is_sheet);
    if is_sheet {
        (scene.class, scene.sheet) = ("clans", clan_sheet::sheet(game.sheets(), now, &scene.warnings));
        scene.panels = vec![Block::group("clan-side", [tools])];
    } else {
        let overview = Overview {
            marks: game.sheets().clone(),
            names: now.session.names(),
            viewed: seat,
            is_read_only: now.only_looks(),
        };
        (scene.class, scene.sheet) = ("clans overview", ShownSheet::of(overview, &OVERVIEW_LAYOUTS));
        // The dock reads the warnings aloud.
        let warning = Block::text("p", "table-warning", sentences(scene.warnings.clone())).state("aria-hidden", true);
        scene.panels = vec![warning, Block::group("clan-side", [lodge(companion), tools])];
    }
}

fn tools(companion: &Companion, drafts: &Drafts, afresh: Intent, is_sheet: bool) -> Block {
    let &Companion { game, now, seat, .. } = companion;
    let can_fight = companion.can(Opening::Battle);
    let last_foe = game.recent_battles().latest().filter(|last| last.can_be_fought_again());
    let last_foe = last_foe.filter(|_| can_fight && game.latest_combat().is_some() && !is_sheet);
    let has_actions = companion.openings.iter().any(|opening| !matches!(opening, Opening::Battle | Opening::Buy));
    let opening = |icon, label, open: &dyn Fn(&mut Draft)| button(icon, label, [drafts.change(open), afresh.clone()]);
    let asking = |icon, label, question| button(icon, label, [Intent::ask(question)]);
    let tools = [
        (is_sheet && !now.is_review())
            .then(|| button(Icon::BACK, msg!("monster-lands-table"), [Intent::TurnToPage(TABLE_PAGE)])),
        can_fight.then(|| {
            opening(Icon::SWORD, msg!("monster-lands-battle"), &|draft| draft.is_open = true).class("lead-tool")
        }),
        last_foe.map(|Fought { battle, card, .. }| {
            let foe = companion.my_box.with_rewards_of(card.as_ref(), *battle);
            opening(icons::BEAST, msg!("monster-lands-same-foe-short"), &|draft| draft.open_against(&foe, card.clone()))
        }),
        now.is_played_here(seat).then(|| asking(icons::MERCENARY, msg!("monster-lands-cards"), Question::Roster)),
        (can_fight && game.has_weapon(seat))
            .then(|| asking(icons::CANNON, msg!("monster-lands-weapons"), Question::Weapons)),
        has_actions.then(|| asking(Icon::LIST, msg!("monster-lands-actions"), Question::Action)),
    ];
    Block::group("clan-tools", tools.into_iter().flatten())
}

fn lodge(companion: &Companion) -> Block {
    let (game, name) = (companion.game, msg!("monster-lands-lodge"));
    let content = match game.lodge().on_offer() {
        Some(offer) => on_offer(companion, offer),
        None if game.is_over() || companion.now.only_looks() || game.lodge().drawable().is_empty() => {
            vec![aside(msg!("monster-lands-lodge-empty"))]
        }
        None => vec![
            button(icons::CANNON, msg!("monster-lands-enter-drawn-tile"), [Intent::ask(Question::TileDrawn)]),
            button(Icon::DICE, msg!("monster-lands-draw-for-us"), [Intent::Send(Command::Roll)]),
        ],
    };
    let lodge = Block::new("section", "card lodge").named(name.clone());
    lodge.holding([Block::text("h2", "", name), Block::group("actions", content)])
}

fn on_offer(companion: &Companion, offer: Offer) -> Vec<Block> {
    let ability = offer.ability;
    let numbers = companion.game.lodge().tile(ability).or_else(|| companion.my_box.tile(ability));
    let buy = numbers.filter(|_| companion.can(Opening::Buy)).map(|tile| {
        let label = msg!("monster-lands-buy-for", price = tile.0[Figure::Price]);
        button(None, label, [Intent::ask(Question::Purchase { offer, by_gate: false })])
    });
    let correct = [Intent::ask(Question::TileNumbers(ability))];
    let correct = match numbers {
        Some(_) => icon_button(Icon::PENCIL, msg!("monster-lands-correct-numbers"), correct),
        None => button(None, msg!("monster-lands-enter-numbers"), correct),
    };
    let tile = weapon_tile(companion, Weapon { ability, side: Side::New }, numbers);
    [tile].into_iter().chain(buy).chain([correct]).collect()
}
