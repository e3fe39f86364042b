//! The buttons for what a clan does beside buying and sending out weapons.

use leptos::prelude::*;

use super::companion::Companion;
use super::dialogs::Question;
use crate::games::monster_lands::rules::{Ability, ClanMove, FULL_TABLE};
use crate::games::monster_lands::sheet::icons;
use crate::t;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;

#[component]
pub fn ClanActions(companion: Companion) -> impl IntoView {
    let has_gate = companion.game.read_untracked().sheets().clans.len() == FULL_TABLE;
    let ask = move |question| move || companion.ask(question);
    let use_ability = move |ability| move || companion.tap(ClanMove::Use(ability));
    view! {
        <section class="card clan-actions" aria-label=t!("monster-lands-actions")>
            <div class="actions">
                <Button icon=icons::LAND label=t!("monster-lands-settle") on_tap=ask(Question::LandAffinity) />
                {has_gate
                    .then(|| {
                        view! {
                            <Button
                                icon=icons::GATE
                                label=t!("monster-lands-second-gate")
                                on_tap=ask(Question::GateBuilding)
                            />
                        }
                    })}
                <Button icon=Icon::TROPHY label=t!("monster-lands-sell-trophy") on_tap=ask(Question::TrophyPoints) />
                <Button icon=Icon::DICE label=t!("monster-lands-use-hanabay") on_tap=use_ability(Ability::T5) />
                <Button icon=Icon::SHIELD label=t!("monster-lands-use-mourjar") on_tap=use_ability(Ability::L1) />
                <Button icon=Icon::DICE label=t!("monster-lands-use-two-dice") on_tap=use_ability(Ability::L3) />
            </div>
        </section>
    }
}
