//! A group's memory: its standings, its games, its people, and last, the fairness of its dice.

mod actions;
mod bar_chart;
mod bg_stats;
mod emblems;
mod fairness;
mod finished_games;
mod headline;
mod merge;
mod paper_game;
mod people;
mod standings;
mod survey;

pub use paper_game::PaperGameDialog;

use leptos::prelude::*;

use crate::app::games::games;
use crate::drawing::Picture;
use crate::play::{GameInfo, Rulebook};
use crate::saves::Library;
use crate::saves::fairness::Fairness;
use crate::saves::history::{Finished, Roster};
use crate::saves::people::people;
use crate::t;
use crate::ui::controls::{LinkButton, Section};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::Page;
use crate::ui::route::Route;
use actions::Actions;
use fairness::Faces;
use finished_games::FinishedGames;
use headline::{Figures, GameFilter};
use people::People;
use standings::Standings;
use survey::Survey;

#[component]
pub fn History(rulebooks: Vec<&'static Rulebook>) -> impl IntoView {
    let rulebooks = StoredValue::new(rulebooks);
    let survey = survey::start(rulebooks);
    let is_ready = Memo::new(move |_| survey.read().is_some());
    let content = move || match is_ready.get() {
        false => view! { <p class="aside">{t!("history-reading")}</p> }.into_any(),
        true => view! { <Surveyed survey rulebooks /> }.into_any(),
    };
    view! {
        <Page title=t!("history") theme="history" has_changing_text=true>
            {content}
        </Page>
    }
}

#[component]
fn Surveyed(survey: RwSignal<Option<Survey>>, rulebooks: StoredValue<Vec<&'static Rulebook>>) -> impl IntoView {
    let library = LibraryHandle::get();
    let on_paper = move || library.watch(|library| library.paper_games(&rulebooks.read_value()));
    let all = move |_: Option<&_>| {
        let (names, on_paper) = (library.watch(Library::same_names), on_paper());
        let survey = survey.read();
        let mut all: Vec<_> = survey
            .iter()
            .flat_map(|survey| &survey.finished)
            .chain(on_paper.iter().flatten())
            .map(|played| names.applied_to(played))
            .collect();
        all.sort_by(|one, other| other.updated.cmp(&one.updated));
        all
    };
    let finished = Memo::new_with_compare(all, |_, _| true);
    let left_out = move || {
        let count = survey.read().as_ref()?.unreadable + on_paper().iter().filter(|played| played.is_none()).count();
        (count > 0).then(|| view! { <p class="notice">{t!("history-left-out", count)}</p> })
    };
    let faces = move || {
        let Fairness { app, real, .. } = survey.read().as_ref()?.dice;
        Some(view! {
            <Faces source=t!("fairness-app-dice") counts=app />
            <Faces source=t!("real-dice") counts=real />
        })
    };
    let is_partial = Memo::new(move |_| survey.read().as_ref().is_some_and(|survey| survey.is_partial));
    let has_games = Memo::new(move |_| !finished.read().is_empty());
    let content = move || match (has_games.get(), is_partial.get()) {
        (true, _) => view! { <Records all=finished /> }.into_any(),
        (false, true) => ().into_any(),
        (false, false) => view! { <NoGames /> }.into_any(),
    };
    view! {
        <Actions finished is_partial rulebooks />
        {left_out}
        {content}
        <Section title=t!("fairness")>{faces}</Section>
    }
}

#[component]
fn Records(all: Memo<Vec<Finished>>) -> impl IntoView {
    let is_played = move |game: &&GameInfo| all.read().iter().any(|played| played.game == *game);
    let played = Memo::new(move |_| games().iter().copied().filter(is_played).collect::<Vec<_>>());
    let picked = RwSignal::new(None);
    // The last of the picked game may have been deleted.
    let only = Memo::new(move |_| picked.get().filter(|game| played.read().contains(game)));
    let in_view = move |_: Option<&_>| {
        let only = only.get();
        all.read().iter().filter(|played| only.is_none_or(|game| played.game == game)).cloned().collect::<Vec<_>>()
    };
    let finished = Memo::new_with_compare(in_view, |_, _| true);
    let people = Memo::new(move |_| people(&finished.read(), games()));
    // It is of all the games, so that a person keeps one colour whichever are in view.
    let roster = Memo::new(move |_| Roster::of(&all.read()));
    view! {
        <GameFilter played only picked />
        <Figures finished people />
        <Standings people roster />
        <FinishedGames finished roster />
        <People people roster />
    }
}

#[component]
fn NoGames() -> impl IntoView {
    view! {
        <div class="no-games">
            {Picture::FINISH} <h2>{t!("history-none")}</h2> <p>{t!("history-none-yet")}</p>
            <LinkButton icon=Icon::DICE label=t!("history-play") to=Route::Home />
        </div>
    }
}
