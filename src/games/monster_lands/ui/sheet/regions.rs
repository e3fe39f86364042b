//! What goes where on a clan sheet.

use leptos::prelude::*;

use super::cells::ClanSheet;
use crate::games::monster_lands::rules::{Affinity, FULL_TABLE, GLORY_TO_END, PROFILE, SheetCell, Side, Stat};
use crate::games::monster_lands::ui::icons;
use crate::games::monster_lands::words::{affinity_title, stat_name};
use crate::ui::icon::Icon;
use crate::ui::sheet::{Ink, mark};
use crate::{msg, t};

/// Each stock's icon, and the class that tints it.
const STOCKS: [(Stat, Icon, &str); 10] = [
    (Stat::Reputation, Icon::FLAG, "clan-label wash-red"),
    (Stat::Gold, icons::COIN, "clan-label wash-gold"),
    (Stat::Trophies, Icon::TROPHY, "clan-label wash-gold"),
    (Stat::Mercenaries, icons::MERCENARY, "clan-label wash-blue"),
    (Stat::Lands, icons::LAND, "clan-label wash-green"),
    (Stat::Tokens, Icon::SHIELD, "clan-label wash-blue"),
    (Stat::Traps, icons::TRAP, "clan-label"),
    (Stat::Potions, icons::POTION, "clan-label wash-violet"),
    (Stat::Venoms, icons::VENOM, "clan-label wash-green"),
    (Stat::ExtraDice, Icon::DICE, "clan-label wash-red"),
];

pub fn sheet(sheet: ClanSheet, names: Vec<String>, store: Option<AnyView>) -> AnyView {
    let (forge, clans) = sheet.marks.with_untracked(|marks| (marks.forge, marks.clans.len()));
    let tick_box = |icon, stat| sheet.tick_box(icon, stat, stat_name(stat));
    let mut side = vec![store.unwrap_or_else(|| own_store(sheet))];
    if clans == FULL_TABLE {
        side.extend([tick_box(icons::GATE, Stat::GateUsed), tick_box(Icon::LINK, Stat::LinkUsed)]);
    }
    side.push(tick_box(icons::MERCENARY, Stat::HanabayOut));
    view! {
        <div class="sheet-frame">
            <div class="sheet clan-sheet">
                <div class="clan-head">
                    <div class="sheet-title">{icons::CANNON}<p>{PROFILE.title}</p></div>
                    <div class="write-in">
                        <p class="aside">{t!("monster-lands-clan")}</p>
                        {sheet.handwriting(&sheet.name(names))}
                    </div>
                </div>
                <div class="clan-glory">
                    {stock(sheet, Stat::Glory, Icon::CROWN, "clan-label wash-gold")}{glory_track(sheet)}
                </div>
                <div class="clan-stocks">
                    {STOCKS.into_iter().map(|(stat, icon, class)| stock(sheet, stat, icon, class)).collect_view()}
                </div>
                <div class="clan-side">{side}</div>
                <div class="clan-affinities">
                    <div class="clan-affinity clan-key">
                        <p class="region-title">{t!("monster-lands-icons")}</p>
                        <p>{stat_name(Stat::Mercenaries).text()}</p>
                        <p>{stat_name(Stat::Lands).text()}</p>
                    </div>
                    {forge.affinities().map(|affinity| affinity_icons(sheet, affinity)).collect_view()}
                </div>
            </div>
            {move || sheet.open_dialog()}
        </div>
    }
    .into_any()
}

fn stock(sheet: ClanSheet, stat: Stat, icon: Icon, label_class: &'static str) -> AnyView {
    view! {
        <div class="clan-stock">
            <div class=label_class>{icon}<p>{stat_name(stat).text()}</p></div>
            {sheet.counter(SheetCell::Stat(stat))}
        </div>
    }
    .into_any()
}

/// It only repeats the counter beside it, so a screen reader skips it.
fn glory_track(sheet: ClanSheet) -> AnyView {
    let earned = sheet.watch(SheetCell::Stat(Stat::Glory)).map(|glory| usize::from(*glory));
    let space = |glory: usize| {
        let class = earned.map(move |earned| *earned >= glory).either("clan-space reached", "clan-space");
        view! {
            <div {..class.class()}>
                <p>{glory}</p>
                {mark("pen-slash", &Ink::along(&earned, glory))}
            </div>
        }
    };
    let spaces: Vec<_> = (1..=GLORY_TO_END.into()).map(space).collect();
    view! {
        <div class="clan-track" aria-hidden="true">
            {spaces}
        </div>
    }
    .into_any()
}

fn affinity_icons(sheet: ClanSheet, affinity: Affinity) -> AnyView {
    let class = match affinity {
        Affinity::Fire => "clan-affinity wash-red",
        Affinity::Water => "clan-affinity wash-blue",
        Affinity::Air => "clan-affinity",
        Affinity::Jungle => "clan-affinity wash-green",
        Affinity::Forge => "clan-affinity wash-violet",
    };
    view! {
        <div class=class>
            <div class="clan-label">{icons::of_affinity(affinity)}<p>{affinity_title(affinity).text()}</p></div>
            {sheet.counter(SheetCell::MercenaryIcons(affinity))}
            {sheet.counter(SheetCell::LandIcons(affinity))}
        </div>
    }
    .into_any()
}

fn own_store(sheet: ClanSheet) -> AnyView {
    view! {
        <div class="clan-store">
            <p class="region-title">{stat_name(Stat::Weapon).text()}</p>
            {sheet.write_in("clan-weapon", SheetCell::Stat(Stat::Weapon))}
            {sheet.tick_box(icons::CANNON, Stat::Worn, msg!("monster-lands-side-title", side = Side::Worn))}
        </div>
    }
    .into_any()
}
