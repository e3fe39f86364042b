//! Between battles: every clan at a glance with the Lodge, or one clan's sheet, over that clan's buttons.

use leptos::prelude::*;

use super::clan_sheet::{ClanSheetView, OverviewView};
use super::companion::{Companion, Scene};
use super::dialogs::Question;
use super::lodge::Lodge;
use crate::games::monster_lands::rules::{Opening, Sheets};
use crate::games::monster_lands::sheet::icons;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::words::{Message, sentences};

#[component]
pub fn TableView(companion: Companion, marks: Signal<Sheets>, warnings: Signal<Vec<Message>>) -> impl IntoView {
    let Companion { play, scene, is_sheet_open, .. } = companion;
    let is_sheet = Memo::new(move |_| scene.get() == Scene::Sheet);
    let on_weapon = Callback::new(move |()| companion.ask(Question::Weapons));
    let on_sheet = Callback::new(move |seat| {
        play.view.turn_to(seat);
        is_sheet_open.set(true);
    });
    // The dock reads the warnings aloud.
    let warning = move || sentences(warnings.get()).with_names(&play.players()).text();
    let content = move || match is_sheet.get() {
        true => view! {
            <div class="clan-room">
                <ClanSheetView play marks warnings on_weapon />
            </div>
        }
        .into_any(),
        false => view! {
            <div class="clan-room overview">
                <OverviewView play marks on_sheet />
                <p class="table-warning" aria-hidden="true" prop:textContent=warning></p>
            </div>
            <Lodge companion />
        }
        .into_any(),
    };
    view! {
        <div class="clans" class:with-sheet=is_sheet>
            {content}
            <ClanTools companion is_sheet />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    BackToTable,
    Battle,
    SameFoe,
    Cards,
    Weapons,
    Actions,
}

#[component]
fn ClanTools(companion: Companion, is_sheet: Memo<bool>) -> impl IntoView {
    let Companion { play, game, drafts, openings, is_sheet_open, .. } = companion;
    let tools = Memo::new(move |_| {
        let (game, seat, openings) = (game.read(), play.view.seat.get(), openings.read());
        let can_fight = openings.contains(&Opening::Battle);
        let has_weapon = game.sheets().clans[seat.index()].stored().is_some() || !game.paths(seat).is_empty();
        let has_foe = game.latest_combat().is_some_and(|(_, combat)| combat.battle.has_target());
        let all = [
            (Tool::BackToTable, is_sheet.get() && !play.is_review()),
            (Tool::Battle, can_fight),
            (Tool::SameFoe, can_fight && has_foe && !is_sheet.get()),
            (Tool::Cards, play.is_played_here(seat)),
            (Tool::Weapons, can_fight && has_weapon),
            (Tool::Actions, openings.iter().any(|opening| !matches!(opening, Opening::Battle | Opening::Buy))),
        ];
        all.into_iter().filter_map(|(tool, is_offered)| is_offered.then_some(tool)).collect::<Vec<_>>()
    });
    let tap = move |tool| match tool {
        Tool::BackToTable => is_sheet_open.set(false),
        Tool::Battle => drafts.open(),
        Tool::SameFoe => drafts.open_against_last_foe(),
        Tool::Cards => companion.ask(Question::Roster),
        Tool::Weapons => companion.ask(Question::Weapons),
        Tool::Actions => companion.ask(Question::Action),
    };
    let button = move |tool| {
        let (icon, label) = match tool {
            Tool::BackToTable => (Icon::BACK, t!("monster-lands-table")),
            Tool::Battle => (Icon::SWORD, t!("monster-lands-battle")),
            Tool::SameFoe => (icons::BEAST, t!("monster-lands-same-foe-short")),
            Tool::Cards => (icons::MERCENARY, t!("monster-lands-cards")),
            Tool::Weapons => (icons::CANNON, t!("monster-lands-weapons")),
            Tool::Actions => (Icon::LIST, t!("monster-lands-actions")),
        };
        view! {
            <span class:lead-tool=tool == Tool::Battle>
                <Button icon label on_tap=move || tap(tool) />
            </span>
        }
    };
    view! { <div class="clan-tools">{move || tools.get().into_iter().map(button).collect_view()}</div> }
}
