//! A group's memory: its people, its games, and last, the fairness of its dice.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::fairness::Faces;
use super::finished_games::FinishedGames;
use super::paper_game::PaperGameDialog;
use super::people::{MergeDialog, People};
use crate::app::games::games;
use crate::app::live::fetch_late_scores;
use crate::browser::time_slices::TimeSlices;
use crate::browser::{files, region};
use crate::play::Rulebook;
use crate::saves::Library;
use crate::saves::exports::history_csv;
use crate::saves::fairness::Fairness;
use crate::saves::history::{Finished, without_copies};
use crate::saves::people::people;
use crate::t;
use crate::ui::controls::{Button, Section};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::Page;
use crate::ui::task::Task;
use crate::ui::toasts::Toasts;

/// The scores at the latest live tables may have been corrected since this phone left.
const TABLES_ASKED_AGAIN: usize = 3;

#[derive(Clone, Default)]
struct Survey {
    /// The latest first.
    finished: Vec<Finished>,
    dice: Fairness,
    unreadable: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Merge,
    EnterPaperGame,
}

#[component]
pub fn History(rulebooks: Vec<&'static Rulebook>) -> impl IntoView {
    let (library, toasts, survey) = (LibraryHandle::get(), Toasts::get(), RwSignal::new(None));
    spawn_local(survey_with_late_scores(library, toasts, rulebooks.clone(), survey));
    let rulebooks = StoredValue::new(rulebooks);
    follow_other_devices(library, rulebooks, survey);
    let is_ready = Memo::new(move |_| survey.read().is_some());
    let content = move || match is_ready.get() {
        false => view! { <p class="aside">{t!("history-reading")}</p> }.into_any(),
        true => view! { <Surveyed survey rulebooks /> }.into_any(),
    };
    view! {
        <Page title=t!("history") has_changing_text=true>
            {content}
        </Page>
    }
}

/// Replaying every game is too much work for each move elsewhere, so it waits for a change in those that have ended.
fn follow_other_devices(
    library: LibraryHandle,
    rulebooks: StoredValue<Vec<&'static Rulebook>>,
    survey: RwSignal<Option<Survey>>,
) {
    let ended = Memo::new(move |_| {
        library.outdated.track();
        let games = library.peek(Library::glances).into_iter().filter(|game| !game.is_under_way);
        (Vec::from_iter(games.map(|game| (game.id, game.updated))), library.peek(Library::own_name))
    });
    let surveying = Task::new();
    let survey_again = move || {
        let rulebooks = rulebooks.get_value();
        surveying.start(async move { take_survey(library, &rulebooks, survey).await });
    };
    Effect::watch(move || ended.track(), move |(), _, _| survey_again(), false);
}

/// What is stored shows first, since the server may be out of reach.
async fn survey_with_late_scores(
    library: LibraryHandle,
    toasts: Toasts,
    rulebooks: Vec<&'static Rulebook>,
    result: RwSignal<Option<Survey>>,
) {
    take_survey(library, &rulebooks, result).await;
    let Some(Some(Survey { finished, .. })) = result.try_get_untracked() else { return };
    let mut has_changed = false;
    for (later_tables, played) in finished.into_iter().filter(|played| played.told_seed.is_some()).enumerate() {
        if later_tables < TABLES_ASKED_AGAIN || !played.has_scores() {
            has_changed |= fetch_late_scores(library, toasts, played.id).await;
        }
    }
    if has_changed {
        take_survey(library, &rulebooks, result).await;
    }
}

async fn take_survey(library: LibraryHandle, rulebooks: &[&'static Rulebook], result: RwSignal<Option<Survey>>) {
    let (mut survey, mut slices) = (Survey::default(), TimeSlices::start());
    for game in library.peek(Library::glances) {
        match library.peek(|library| library.open_game(&game.id, rulebooks)) {
            Some(Ok(session)) => {
                survey.finished.extend(library.peek(|library| library.finished(&game.id, &session)));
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

    let export = move || {
        let table = history_csv(&finished.read_untracked(), region::list_separator(), region::on_own_clock).ok();
        files::save_all(Vec::from_iter(
            table.and_then(|bytes| files::of_bytes("pipsheet-history.csv", "text/csv", &bytes)),
        ));
    };
    let tool = RwSignal::new(None);
    let on_close = Callback::new(move |()| tool.set(None));
    let dialog = move || {
        Some(match tool.get()? {
            Tool::Merge => view! { <MergeDialog finished=finished.get_untracked() on_close /> }.into_any(),
            Tool::EnterPaperGame => view! { <PaperGameDialog rulebooks on_close /> }.into_any(),
        })
    };
    let open = move |wanted| move || tool.set(Some(wanted));
    let has_games = Memo::new(move |_| !finished.read().is_empty());
    let tools = move || {
        view! {
            <Button icon=Icon::LINK label=t!("merge-names") on_tap=open(Tool::Merge) />
            <Button icon=Icon::DOWNLOAD label=t!("export-csv") on_tap=export />
        }
    };
    view! {
        {left_out}
        {move || view! { <People people=people(&finished.read(), games()) /> }}
        <Section title=t!("history-finished")>
            <div class="actions">
                <Button icon=Icon::PENCIL label=t!("enter-paper-game") on_tap=open(Tool::EnterPaperGame) />
                {move || has_games.get().then(tools)}
            </div>
            <FinishedGames finished />
        </Section>
        <Section title=t!("fairness")>{faces}</Section>
        {dialog}
    }
}
