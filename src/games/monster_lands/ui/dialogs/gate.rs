//! The Second Gate. What is bought there goes on the sheet in the same tap.

use leptos::prelude::*;

use super::Question;
use crate::games::monster_lands::rules::{Building, CampaignMove, ClanMove, Opening, SheetCell, Stat};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::strip::NumberStrip;
use crate::t;
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;

#[component]
pub fn GateDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let enter = move |building, number| move || companion.tap(ClanMove::Gate(building, number));
    let alchemist = [(icons::POTION, 2_u16), (icons::POTION, 1), (icons::VENOM, 0)].map(|(icon, potions)| {
        view! { <Button icon label=t!("monster-lands-gate-alchemist", potions) on_tap=enter(Building::Alchemist, potions) /> }
    });
    let asking =
        move |icon, label: String, question| view! { <Button icon label on_tap=move || companion.ask(question) /> };
    let can_buy = companion.openings.read_untracked().contains(&Opening::Buy);
    let weapon =
        can_buy.then(|| asking(icons::CANNON, t!("monster-lands-gate-weapon"), Question::Purchase { by_gate: true }));
    let paid = [
        (icons::TRAP, Building::Lodge),
        (icons::MERCENARY, Building::Tavern),
        (Icon::SHIELD, Building::Armory),
        (Icon::SWORD, Building::Bazaar),
    ];
    let paid = paid
        .map(|(icon, building)| asking(icon, t!("monster-lands-gate-paid", building), Question::GatePrice(building)));
    view! {
        <Dialog title=t!("monster-lands-second-gate") on_close>
            <div class="menu">
                <Button icon=icons::COIN label=t!("monster-lands-gate-mine") on_tap=enter(Building::Mine, 0) />
                {Vec::from(alchemist)}
                {weapon}
                {Vec::from(paid)}
            </div>
        </Dialog>
    }
}

#[component]
pub fn GatePriceDialog(companion: Companion, building: Building, on_close: Callback<()>) -> impl IntoView {
    let seat = companion.seat();
    let stats = move || companion.game.read_untracked().sheets().clans[seat.index()].stats;
    let bought = match building {
        Building::Lodge => Some(Stat::Traps),
        Building::Tavern => Some(Stat::Mercenaries),
        Building::Armory => Some(Stat::Tokens),
        Building::Bazaar | Building::Alchemist | Building::Mine => None,
    };
    let on_pick = Callback::new(move |price: i32| {
        let one_more = |stat| {
            let cell = SheetCell::Stat(stat);
            CampaignMove::Set(Some(seat), cell, (stats()[stat] + 1).min(cell.most()))
        };
        let pay = CampaignMove::Clan(seat, ClanMove::Gate(building, price as u16));
        companion.tap_all([pay].into_iter().chain(bought.map(one_more)));
    });
    let label = t!("monster-lands-gold-paid");
    view! {
        <Dialog title=label.clone() on_close>
            <p class="aside">{t!("monster-lands-gate-adds", building)}</p>
            <NumberStrip label range=0..=i32::from(stats()[Stat::Gold]) chosen=-1 on_pick />
        </Dialog>
    }
}
