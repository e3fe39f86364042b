//! The form or the fight, whichever is in view, and what the dock says about it.

use leptos::prelude::*;

use super::advisor::{Advisor, GoalChances, HitChances};
use super::fight::Fight;
use super::form::BattleForm;
use super::{BattleDock, DockSlot};
use crate::browser::page;
use crate::games::monster_lands::rules::{Battle, CampaignMove, ClanMove, Combat, Stage, Step};
use crate::games::monster_lands::ui::companion::{Companion, Scene};
use crate::games::monster_lands::words;
use crate::ui::controls::Button;
use crate::ui::icon::Icon;
use crate::ui::in_play;
use crate::words::Message;
use crate::{msg, t};

#[component]
pub fn BattleScreen(companion: Companion, dock: DockSlot) -> impl IntoView {
    let Companion { play, game, library, scene, draft, .. } = companion;
    let described = Memo::new(move |_| described(companion));
    let combat = Memo::new(move |_| match scene.get() {
        Scene::Clans => None,
        Scene::BattleForm => described.get().ok().map(|(_, battle)| Combat::new(battle)),
        Scene::Fight => game.read().latest_combat().map(|(_, combat)| combat.clone()),
    });
    Effect::new(move || {
        if let (Scene::Fight, Some(combat)) = (scene.get(), combat.get_untracked()) {
            draft.remember_weapon(library, &combat.battle);
        }
    });

    let advisor = Advisor::new(combat);
    let fighter = move || game.read().combat_under_way().map_or(play.view.seat.get(), |(seat, _)| seat);
    let advice = move || {
        let is_attacking = combat.read().as_ref().is_some_and(|combat| combat.stage == Stage::Attacking);
        advisor.advice().filter(|_| is_attacking && scene.get() == Scene::Fight)
    };
    // A battle with many dice can be taller than its room.
    Effect::new(move || {
        if advice().is_some() {
            page::reveal(".battle .offered");
        }
    });
    let prompt = Signal::derive(move || match scene.get() {
        Scene::BattleForm => described.get().err().unwrap_or(msg!("monster-lands-prompt-fight")),
        _ => advice().map_or_else(|| words::prompt(&game.read()), words::advice),
    });
    let step = Signal::derive(move || {
        let (label, mv) = match (scene.get(), advice().unwrap_or(Step::FightOn)) {
            (Scene::BattleForm, _) => (msg!("monster-lands-fight"), described.get().ok().map(|(start, _)| start)),
            (_, step) => (step_label(step), Some(CampaignMove::Clan(fighter(), ClanMove::Step(step)))),
        };
        in_play::Step { label, legal: mv.is_some(), notation: mv.map(|mv| mv.to_string()) }
    });
    let goal_chances = ViewFn::from(move || view! { <GoalChances advisor /> });
    let hit_chances = ViewFn::from(move || view! { <HitChances combat /> });
    dock.set(Some(BattleDock { prompt, step, goal_chances, hit_chances }));

    let fight = move || combat.get().map(|combat| view! { <Fight play seat=fighter() combat advised=advice() /> });
    let back = move || {
        view! {
            <Button
                icon=Icon::BACK
                label=t!("monster-lands-back-to-clans")
                on_tap=move || companion.close_battle_form()
            />
        }
    };
    move || match scene.get() {
        Scene::Clans => ().into_any(),
        Scene::Fight => view! { <div class="battle">{fight}</div> }.into_any(),
        Scene::BattleForm => {
            let seat = play.view.seat.get();
            view! {
                <div class="battle">
                    <div class="actions">{(!companion.is_lone_battle).then(back)}</div>
                    <BattleForm companion seat />
                </div>
            }
            .into_any()
        }
    }
}

/// The move that the form describes and its battle with the weapon filled in, or why it is none yet.
fn described(companion: Companion) -> Result<(CampaignMove, Battle), Message> {
    let (game, seat, path) = (companion.game.read(), companion.play.view.seat.get(), companion.draft.path.get());
    let battle = companion.draft.battle().ok_or(msg!("monster-lands-prompt-describe"))?;
    let start = CampaignMove::Clan(seat, ClanMove::Battle(battle, path));
    let armed = game.check(&start).and_then(|()| game.armed(seat, battle, path));
    armed.map(|battle| (start, battle)).map_err(|why| words::refusal(&why))
}

fn step_label(step: Step) -> Message {
    match step {
        Step::FightOn => msg!("monster-lands-fight-on"),
        Step::Throw(..) => msg!("roll"),
        Step::Reroll(..) => msg!("monster-lands-reroll"),
        Step::Fire => msg!("monster-lands-fire"),
        _ => msg!("monster-lands-stop"),
    }
}
