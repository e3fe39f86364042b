//! The form, the fight or its aftermath, whichever is in view, and what the dock says about it.

use leptos::prelude::*;

use super::advisor::{Advisor, GoalChances, HitChances};
use super::aftermath::{Aftermath, Settlement};
use super::fight::Fight;
use super::form::BattleForm;
use super::{BattleDock, DockSlot};
use crate::browser::page;
use crate::games::monster_lands::rules::{Battle, CampaignMove, ClanMove, Combat, Stage, Step};
use crate::games::monster_lands::ui::companion::{Companion, Scene};
use crate::games::monster_lands::words;
use crate::msg;
use crate::ui::in_play;
use crate::words::{Message, sentences};

#[component]
pub fn BattleScreen(companion: Companion, dock: DockSlot) -> impl IntoView {
    let Companion { play, game, scene, drafts, .. } = companion;
    let seat = play.view.seat;
    let described = Memo::new(move |_| described(companion));
    let combat = Memo::new(move |_| match scene.get() {
        Scene::BattleForm => described.get().ok().map(|(_, battle)| Combat::new(battle)),
        Scene::Fight => game.read().latest_combat().map(|(_, combat)| combat.clone()),
        _ => None,
    });
    let settlement = Memo::new(move |_| Settlement::now(companion));

    let advisor = Advisor::new(combat, drafts);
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
    let prompt = Signal::derive(move || match (scene.get(), settlement.get()) {
        (Scene::BattleForm, _) => match described.get() {
            Ok((_, battle)) if battle.weapon.is_some() || battle.has_dice() => msg!("monster-lands-prompt-fight"),
            Ok(_) => msg!("monster-lands-prompt-describe"),
            Err(why) => why,
        },
        (Scene::Aftermath, Some(settlement)) => settlement.prompt(),
        _ => advice().map_or_else(|| words::prompt(&game.read(), seat.get()), words::advice),
    });
    let step = Signal::derive(move || {
        let (label, moves) = match (scene.get(), settlement.get(), advice().unwrap_or(Step::FightOn)) {
            (Scene::BattleForm, ..) => {
                (msg!("monster-lands-fight"), Vec::from_iter(described.get().map(|(start, _)| start)))
            }
            (Scene::Aftermath, Some(settlement), _) => (settlement.action(), settlement.moves(companion)),
            (.., step) => (step_label(step), vec![CampaignMove::Clan(seat.get(), ClanMove::Step(step))]),
        };
        in_play::Step { label, legal: !moves.is_empty(), moves: moves.iter().map(ToString::to_string).collect() }
    });
    let goal_chances = ViewFn::from(move || view! { <GoalChances advisor /> });
    dock.set(Some(BattleDock { prompt, step, goal_chances }));

    let notes = move || {
        let game = game.read();
        let clan = game.sheets().clans.get(seat.get().index()).filter(|_| !companion.is_lone_battle);
        let cautions = match (scene.get(), clan) {
            (Scene::BattleForm, Some(clan)) => words::shortages(clan, &drafts.battle()),
            (Scene::Fight, _) => words::warnings(&game),
            _ => Vec::new(),
        };
        sentences(cautions.into_iter().chain(combat.read().iter().flat_map(words::weapon_notes))).text()
    };
    let fight = move || combat.get().map(|combat| view! { <Fight companion combat advised=advice() /> });
    let aftermath = move || game.read_untracked().aftermath(seat.get_untracked()).cloned();
    let content = move |(scene, _)| match scene {
        Scene::BattleForm => view! { <BattleForm companion /> }.into_any(),
        Scene::Aftermath => aftermath().map(|combat| view! { <Aftermath companion combat settlement /> }).into_any(),
        _ => fight.into_any(),
    };
    // Each scene is drawn afresh for each clan and each battle.
    let shown = Memo::new(move |_| (scene.get(), (seat.get().index(), drafts.current.read().battles_before)));
    let is_shown = Memo::new(move |_| scene.get().is_of_battle());
    move || {
        is_shown.get().then(|| {
            view! {
                <div class="battle" class:describing=move || scene.get() == Scene::BattleForm>
                    <For each=move || [shown.get()] key=|shown| *shown children=content />
                    <p class="battle-notes" aria-live="polite" prop:textContent=notes></p>
                    <HitChances combat />
                </div>
            }
        })
    }
}

/// The move that the form describes and its battle with the weapon filled in, or why it is none yet.
fn described(companion: Companion) -> Result<(CampaignMove, Battle), Message> {
    let (game, seat, plan) =
        (companion.game.read(), companion.play.view.seat.get(), companion.drafts.current.read().plan);
    let battle =
        Some(plan.battle.without_rewards()).filter(Battle::has_target).ok_or(msg!("monster-lands-prompt-describe"))?;
    let start = CampaignMove::Clan(seat, ClanMove::Battle(battle, plan.armament));
    let armed = game.check(&start).and_then(|()| game.armed(seat, battle, plan.armament));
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
