//! A refereed game, and a battle by itself, which is the same view with no clans.

use leptos::prelude::*;

use super::battle::{BattleDock, Battles};
use super::clans::Clans;
use super::companion::{Companion, Scene};
use super::dialogs::Dialogs;
use super::rates::RatesPrompt;
use super::score::Hand;
use crate::games::monster_lands::rules::{Campaign, CampaignMove};
use crate::games::monster_lands::sheet::breakdown;
use crate::games::monster_lands::words;
use crate::rules::{Game, Seat};
use crate::ui::in_play::{FrameOptions, GameFrame, InPlay, Step, Tab};
use crate::{msg, t};

#[component]
pub fn RefereedGame(play: InPlay, game: Memo<Campaign>, #[prop(optional)] is_lone_battle: bool) -> impl IntoView {
    let companion = Companion::new(play, game, is_lone_battle);
    let scene = companion.scene;
    let marks: Signal<_> = Memo::new(move |_| game.read().sheets().clone()).into();
    Effect::new(move || {
        if scene.get() == Scene::Fight {
            companion.close_battle_form();
        }
    });

    let battle_dock = RwSignal::new(None::<BattleDock>);
    let prompt = Signal::derive(move || match (scene.get(), battle_dock.get()) {
        (Scene::BattleForm | Scene::Fight, Some(dock)) => dock.prompt.get(),
        (Scene::BattleForm, None) => msg!("monster-lands-prompt-describe"),
        _ => words::prompt(&game.read()),
    });
    let step = Signal::derive(move || match (scene.get(), battle_dock.get()) {
        (Scene::Clans, _) => {
            Step { label: msg!("monster-lands-end-round"), notation: Some(CampaignMove::Next.to_string()), legal: true }
        }
        (_, Some(dock)) => dock.step.get(),
        (_, None) => Step { label: msg!("monster-lands-fight"), notation: None, legal: false },
    });
    let odds = view! {
        <div class="toggles chances" role="group" aria-label=t!("monster-lands-chances")>
            {move || battle_dock.get().map(|dock| dock.goal_chances.run())}
        </div>
        {move || battle_dock.get().map(|dock| dock.hit_chances.run())}
    };
    let hand = (!is_lone_battle).then(|| view! { <Hand play marks /> });
    // A lone battle is played for the first seat, and with one tab the frame names nobody.
    let tabs =
        Memo::new(move |_| tabs(&game.read()).take(if is_lone_battle { 1 } else { usize::MAX }).collect::<Vec<_>>());
    let options =
        FrameOptions { heading: is_lone_battle.then_some(msg!("monster-lands-battle")), ..FrameOptions::default() };
    let warnings = Signal::derive(move || words::warnings(&game.read()));
    let breakdown = Signal::derive(move || breakdown(&marks.read()));

    view! {
        <GameFrame play dice=odds.into_any() hand=hand.into_any() prompt warnings tabs step breakdown options>
            {move || (scene.get() == Scene::Clans).then(|| view! { <Clans companion marks warnings /> })}
            <Battles companion dock=battle_dock.write_only() />
            <Dialogs companion />
            <RatesPrompt play marks />
        </GameFrame>
    }
}

fn tabs(game: &Campaign) -> impl Iterator<Item = Tab> {
    let fighter = game.combat_under_way().map(|(seat, _)| seat);
    let tab = move |(seat, score)| Tab { is_due: fighter == Some(seat), ..Tab::with_score(score) };
    Seat::all(game.sheets().clans.len()).zip(game.scores()).map(tab)
}
