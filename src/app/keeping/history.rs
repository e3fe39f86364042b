//! Players' records, finished games and the fairness of the dice.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::bar_chart::BarChart;
use crate::app::games::card_of;
use crate::app::long_list::{ListPlace, LongList};
use crate::browser::clock;
use crate::browser::time_slices::TimeSlices;
use crate::games::GAMES;
use crate::play::{GameInfo, Rulebook};
use crate::rules::Verdict;
use crate::saves::Library;
use crate::saves::fairness::{FEWEST_DICE, FaceCounts, Fairness, Reading};
use crate::saves::history::{Finished, Record, records, without_copies};
use crate::t;
use crate::ui::controls::{ItemRow, LinkButton, Section};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{Heading, Page};
use crate::ui::route::Route;
use crate::words::{and, isolated, winners};

const SCORES_IN_CHART: usize = 10;

#[derive(Default)]
struct Survey {
    /// The latest first.
    finished: Vec<Finished>,
    dice: Fairness,
    unreadable: u32,
}

#[component]
pub fn History(rulebooks: Vec<&'static Rulebook>) -> impl IntoView {
    let survey = RwSignal::new(None);
    spawn_local(take_survey(LibraryHandle::get(), rulebooks, survey));
    let content = move || match &*survey.read() {
        None => view! { <p class="aside">{t!("history-reading")}</p> }.into_any(),
        Some(Survey { finished, dice, unreadable }) => {
            let (count, app, real) = (*unreadable, dice.app, dice.real);
            let records =
                GAMES.iter().map(|game| view! { <Records game records=records(finished, game) /> }).collect_view();
            let finished = finished.clone();
            view! {
                {(count > 0).then(|| view! { <p class="notice">{t!("history-left-out", count)}</p> })}
                {records}
                <Section title=t!("history-finished")>
                    <FinishedGames finished />
                </Section>
                <Section title=t!("fairness")>
                    <Faces source=t!("fairness-app-dice") counts=app />
                    <Faces source=t!("real-dice") counts=real />
                </Section>
            }
            .into_any()
        }
    };
    view! {
        <Page title=t!("history") has_changing_text=true>
            <Heading text=t!("history") />
            {content}
        </Page>
    }
}

async fn take_survey(library: LibraryHandle, rulebooks: Vec<&'static Rulebook>, result: RwSignal<Option<Survey>>) {
    let (mut survey, mut slices) = (Survey::default(), TimeSlices::start());
    for game in library.peek(Library::games) {
        match library.peek(|library| library.open_game(&game.id, &rulebooks)) {
            Some(Ok(session)) => {
                survey.finished.extend(Finished::of(&game.id, &session));
                survey.dice.count(&session);
            }
            Some(Err(_)) => survey.unreadable += 1,
            None => {}
        }
        slices.rest_if_due().await;
        if result.is_disposed() {
            return;
        }
    }
    result.try_set(Some(Survey { finished: without_copies(survey.finished), ..survey }));
}

#[component]
fn Records(game: &'static GameInfo, records: Vec<Record>) -> impl IntoView {
    let row = |Record { name, wins, contests, scores }| {
        let values: Vec<_> =
            scores[scores.len().saturating_sub(SCORES_IN_CHART)..].iter().copied().map(i64::from).collect();
        let (games, best) = (scores.len(), scores.into_iter().max().unwrap_or(0));
        let figures =
            if contests > 0 { t!("record-with-wins", games, wins, contests, best) } else { t!("record", games, best) };
        let description = t!("record-chart", player = &name, scores = and(values.iter().copied()));
        view! {
            <div class="charted">
                <div>
                    <p class="item-row-name">{name}</p>
                    <p class="aside">{figures}</p>
                </div>
                <BarChart description values />
            </div>
        }
    };
    (!records.is_empty())
        .then(|| view! { <Section title=game.profile.title>{records.into_iter().map(row).collect_view()}</Section> })
}

#[component]
fn FinishedGames(finished: Vec<Finished>) -> impl IntoView {
    if finished.is_empty() {
        return view! { <p class="aside">{t!("history-none")}</p> }.into_any();
    }
    let (place, count) = (ListPlace::new("finished-games"), finished.len());
    let rows =
        move || finished.iter().take(place.shown()).cloned().map(|game| view! { <FinishedGame game /> }).collect_view();
    view! {
        <LongList place count>
            {rows}
        </LongList>
    }
    .into_any()
}

#[component]
fn FinishedGame(game: Finished) -> impl IntoView {
    let names: Vec<_> = game.names.iter().map(|name| isolated(name)).collect();
    let party = and(&names);
    let verdict = match game.verdict {
        None => winners(&names, &game.scores).text(),
        Some(Verdict::Unscored) => t!("verdict-unscored"),
        Some(Verdict::Won) => t!("verdict-won", party),
        Some(Verdict::Completed) => t!("verdict-completed", party),
        Some(Verdict::Lost) => t!("verdict-lost", party),
    };
    let date = game.updated.as_deref().and_then(clock::local_date);
    let detail: Vec<_> =
        [Some(verdict), game.is_assisted.then(|| t!("assisted")), date].into_iter().flatten().collect();
    let detail = view! { <p class="aside">{detail.join(" · ")}</p> }.into_any();
    view! {
        <ItemRow icon=card_of(game.game.profile.id).icon name=game.title detail>
            <LinkButton icon=Icon::FORWARD label=t!("open") to=Route::Game(game.id) />
        </ItemRow>
    }
}

#[component]
fn Faces(source: String, counts: FaceCounts) -> impl IntoView {
    if counts.total() == 0 {
        return view! {
            <div class="charted">
                <div>
                    <p class="item-row-name">{source}</p>
                    <p class="aside">{t!("fairness-none")}</p>
                </div>
            </div>
        }
        .into_any();
    }
    let reading = match counts.reading() {
        Reading::TooFew => t!("fairness-too-few", fewest = FEWEST_DICE),
        Reading::Ordinary => t!("fairness-ordinary"),
        Reading::Uneven => t!("fairness-uneven"),
        Reading::VeryUneven => t!("fairness-very-uneven"),
    };
    let values = counts.0.map(i64::from).to_vec();
    let description = t!("fairness-chart", source = &source, counts = and(counts.0));
    view! {
        <div class="charted">
            <div>
                <p class="item-row-name">{source}</p>
                <p class="aside">
                    {t!("fairness-expected", count = counts.total(), each = crate::words::decimal(counts.expected()))}
                </p>
                <p>{reading}</p>
            </div>
            <BarChart description values expected=counts.expected() />
        </div>
    }
    .into_any()
}
