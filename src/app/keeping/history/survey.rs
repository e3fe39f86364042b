//! Replaying every stored game, for its result and its dice.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::live::fetch_late_scores;
use crate::browser::time_slices::TimeSlices;
use crate::play::Rulebook;
use crate::saves::Library;
use crate::saves::fairness::Fairness;
use crate::saves::history::{Finished, without_copies};
use crate::ui::library::LibraryHandle;
use crate::ui::task::Task;
use crate::ui::toasts::Toasts;

/// The scores at the latest live tables may have been corrected since this phone left.
const TABLES_ASKED_AGAIN: usize = 3;
/// A larger library shows its latest games while the rest are read.
const GAMES_READ_FIRST: usize = 100;

#[derive(Clone, Default)]
pub struct Survey {
    /// The latest first.
    pub finished: Vec<Finished>,
    pub dice: Fairness,
    pub unreadable: usize,
    /// Earlier games are still being read.
    pub is_partial: bool,
}

/// `None` until there is something to show. From then on it follows the library.
pub fn start(rulebooks: StoredValue<Vec<&'static Rulebook>>) -> RwSignal<Option<Survey>> {
    let (library, survey) = (LibraryHandle::get(), RwSignal::new(None));
    spawn_local(survey_with_late_scores(library, Toasts::get(), rulebooks.get_value(), survey));
    follow_other_devices(library, rulebooks, survey);
    survey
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
    let show = |survey: Survey| result.try_set(Some(Survey { finished: without_copies(survey.finished), ..survey }));
    let (mut survey, mut slices) = (Survey::default(), TimeSlices::start());
    for (read, game) in library.peek(Library::glances).into_iter().enumerate() {
        if read == GAMES_READ_FIRST && result.read_untracked().is_none() {
            show(Survey { is_partial: true, ..survey.clone() });
        }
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
    show(survey);
}
