//! A refereed game, and a battle by itself, which is the same view with no clans.

use leptos::prelude::*;

use super::battle::{BattleDock, Battles};
use super::companion::Companion;
use super::dialogs::Dialogs;
use super::rates::RatesPrompt;
use super::score::Hand;
use super::table::TableView;
use crate::games::monster_lands::rules::{Campaign, CampaignMove};
use crate::games::monster_lands::sheet::breakdown;
use crate::games::monster_lands::words;
use crate::rules::{Game, Seat};
use crate::ui::in_play::{FrameOptions, GameFrame, InPlay, Step, Tab};
use crate::{msg, t};

#[component]
pub fn RefereedGame(play: InPlay, game: Memo<Campaign>, #[prop(optional)] is_lone_battle: bool) -> impl IntoView {
    let companion = Companion::new(play, game, is_lone_battle);
    let is_in_battle = Memo::new(move |_| companion.scene.get().is_of_battle());
    let marks: Signal<_> = Memo::new(move |_| game.read().sheets().clone()).into();

    let battle_dock = RwSignal::new(None::<BattleDock>);
    let prompt = Signal::derive(move || match battle_dock.get() {
        Some(dock) if is_in_battle.get() => dock.prompt.get(),
        _ => words::prompt(&game.read(), play.view.seat.get()),
    });
    let step = Signal::derive(move || match (is_in_battle.get(), battle_dock.get()) {
        (false, _) => {
            let legal = game.read().combat_under_way().is_none();
            Step { label: msg!("monster-lands-end-round"), moves: vec![CampaignMove::Next.to_string()], legal }
        }
        (true, Some(dock)) => dock.step.get(),
        (true, None) => Step { label: msg!("monster-lands-fight"), moves: Vec::new(), legal: false },
    });
    let odds = view! {
        <div class="toggles chances" role="group" aria-label=t!("monster-lands-chances")>
            {move || battle_dock.get().map(|dock| dock.goal_chances.run())}
        </div>
    };
    let hand = (!is_lone_battle).then(|| view! { <Hand play marks /> });
    // A lone battle is played for the first seat, and with one tab the frame names nobody.
    let tabs =
        Memo::new(move |_| tabs(&game.read()).take(if is_lone_battle { 1 } else { usize::MAX }).collect::<Vec<_>>());
    let options =
        FrameOptions { heading: is_lone_battle.then_some(msg!("monster-lands-battle")), ..FrameOptions::default() };
    let warnings: Signal<_> = Memo::new(move |_| words::warnings(&game.read())).into();
    let breakdown = Signal::derive(move || breakdown(&marks.read()));

    view! {
        <GameFrame play dice=odds.into_any() hand=hand.into_any() prompt warnings tabs step breakdown options>
            {move || (!is_in_battle.get()).then(|| view! { <TableView companion marks warnings /> })}
            <Battles companion dock=battle_dock.write_only() />
            <Dialogs companion />
            <RatesPrompt play marks />
        </GameFrame>
    }
}

fn tabs(game: &Campaign) -> impl Iterator<Item = Tab> {
    let fighter = game.combat_under_way().map(|(seat, _)| seat);
    let is_due = move |seat| fighter.map_or(game.aftermath(seat).is_some(), |fighter| fighter == seat);
    let tab = move |(seat, score)| Tab { is_due: is_due(seat), ..Tab::with_score(score) };
    Seat::all(game.sheets().clans.len()).zip(game.scores()).map(tab)
}
