//! A clan's actions, settling a Land, and giving up a trophy.

use leptos::prelude::*;

use super::Question;
use crate::games::monster_lands::rules::{Affinity, ClanMove, FULL_TABLE, Opening, Stat};
use crate::games::monster_lands::sheet::icons;
use crate::games::monster_lands::ui::companion::Companion;
use crate::games::monster_lands::ui::strip::NumberStrip;
use crate::games::monster_lands::words::{ability_label, affinity_title};
use crate::ui::controls::{Button, Dialog};
use crate::ui::icon::Icon;
use crate::{msg, t};

#[component]
pub fn ActionDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let asking =
        move |icon, label: String, question| view! { <Button icon label on_tap=move || companion.ask(question) /> };
    let button = |opening| match opening {
        Opening::Battle | Opening::Buy => None,
        Opening::Gate => Some(asking(icons::GATE, t!("monster-lands-second-gate"), Question::GateBuilding).into_any()),
        Opening::Settle => Some(asking(icons::LAND, t!("monster-lands-settle"), Question::LandAffinity).into_any()),
        Opening::SellTrophy => {
            Some(asking(Icon::TROPHY, t!("monster-lands-sell-trophy"), Question::TrophyPoints).into_any())
        }
        Opening::Use(ability) => {
            let (icon, label) = (icons::of_ability(ability), ability_label(ability));
            Some(view! { <Button icon label on_tap=move || companion.tap(ClanMove::Use(ability)) /> }.into_any())
        }
    };
    let buttons = companion.openings.get_untracked().into_iter().filter_map(button).collect_view();
    view! {
        <Dialog title=t!("monster-lands-actions") on_close>
            <div class="menu">{buttons}</div>
        </Dialog>
    }
}

/// Asks for the Land's affinity, or once `land` is known, for the mercenary's.
#[component]
pub fn AffinityDialog(
    companion: Companion,
    #[prop(optional)] land: Option<Affinity>,
    on_close: Callback<()>,
) -> impl IntoView {
    let sheets = companion.game.read_untracked().sheets().clone();
    let has_link =
        sheets.clans.len() == FULL_TABLE && sheets.clans[companion.seat().index()].stats[Stat::LinkUsed] == 0;
    let settle = move |land, mercenary| {
        companion.tap(ClanMove::Settle { land, mercenary });
        if companion.play.view.notice.read_untracked().is_none() {
            companion.play.view.explain(msg!("monster-lands-settled-reminder", affinity = land));
        }
    };
    let option = move |affinity: Affinity| {
        let label = match land {
            Some(land) if land != affinity => msg!("monster-lands-affinity-by-link", affinity),
            _ => affinity_title(affinity),
        };
        let choose = move || match land {
            None if has_link => companion.ask(Question::SettlerAffinity(affinity)),
            land => settle(land.unwrap_or(affinity), affinity),
        };
        view! { <Button icon=icons::of_affinity(affinity) label on_tap=choose /> }
    };
    let title = if land.is_none() { t!("monster-lands-land-affinity") } else { t!("monster-lands-mercenary-affinity") };
    view! {
        <Dialog title on_close>
            <div class="menu">{sheets.forge.affinities().map(option).collect_view()}</div>
        </Dialog>
    }
}

#[component]
pub fn TrophyDialog(companion: Companion, on_close: Callback<()>) -> impl IntoView {
    let held = companion.game.read_untracked().sheets().clans[companion.seat().index()].stats[Stat::Trophies];
    let on_pick = Callback::new(move |points: i32| companion.tap(ClanMove::Sell(points as u16)));
    let label = t!("monster-lands-trophy-points-sold");
    view! {
        <Dialog title=label.clone() on_close>
            <NumberStrip label range=1..=i32::from(held.max(1)) chosen=0 on_pick />
        </Dialog>
    }
}
