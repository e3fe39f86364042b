//! What a card says of its quest. Whatever takes work is done in slices, once the card is on show.

use leptos::prelude::*;

use crate::browser::time_slices::TimeSlices;
use crate::drawing::Picture;
use crate::games::drophammers::difficulty::{Rating, Trial};
use crate::games::drophammers::honours::{Best, Honours, Medal};
use crate::games::drophammers::rules::quest::Quest;
use crate::rules::Keyword;
use crate::t;
use crate::ui::lazy::{Fetched, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::task::Task;

/// At each party size. It is enough for a word.
const GAMES: u64 = 100;

#[component]
pub fn HowHard(quest: Quest) -> impl IntoView {
    let rating = RwSignal::new(Rating::known_for(&quest));
    if rating.get_untracked().is_none() {
        Task::new().start(async move { rating.set(measure(quest).await) });
    }
    let pip = move |step: Rating| view! { <i class:filled=move || rating.get().is_some_and(|own| step.le(&own))></i> };
    view! {
        <span class="quest-rating">
            <span class="pips" aria-hidden="true">
                {Rating::all().map(pip).collect_view()}
            </span>
            {move || rating.get().map_or_else(|| t!("drophammers-unrated"), |rating| t!("drophammers-rating", rating))}
        </span>
    }
}

async fn measure(quest: Quest) -> Option<Rating> {
    let (mut trial, mut slices) = (fetch_trial(quest).await.ok()??, TimeSlices::start());
    while trial.play_game().is_some() {
        slices.rest_if_due().await;
    }
    Some(trial.rating())
}

#[wasm_split(drophammers_extras, fallible)]
fn fetch_trial(quest: Quest) -> Fetched<Option<Trial>> {
    Ok(Trial::of(&quest, GAMES))
}

/// They are read again when another tab or device has stored something.
pub fn follow_honours() -> ReadSignal<Honours> {
    let (library, (honours, set_honours)) = (LibraryHandle::get(), signal(Honours::default()));
    let reading = Task::new();
    Effect::new(move || {
        library.outdated.track();
        reading.start(async move {
            let (mut read, mut slices) = (Honours::default(), TimeSlices::start());
            for id in &library.peek(Honours::games_to_read) {
                library.peek(|library| read.add(library, id));
                slices.rest_if_due().await;
            }
            set_honours.set(read);
        });
    });
    honours
}

#[component]
pub fn BestSoFar(quest: Quest, honours: ReadSignal<Honours>) -> impl IntoView {
    let medal_view = |medal: Medal| {
        let name = t!("drophammers-medal", medal);
        view! {
            <span class="quest-medal" role="img" aria-label=name.clone() title=name>
                {medal_picture(medal)}
            </span>
        }
    };
    move || {
        let Best { score, medal } = honours.read().best_in(&quest)?;
        Some(view! {
            <span class="quest-best">{t!("drophammers-best", score)}</span>
            {medal.map(medal_view)}
        })
    }
}

/// What earns each medal.
#[component]
pub fn MedalKey() -> impl IntoView {
    let entry = |medal| view! { <li>{medal_picture(medal)}{t!("drophammers-medal", medal)}</li> };
    view! {
        <ul class="medal-key">{Medal::all().map(entry).collect_view()}</ul>
        <p class="aside">{t!("drophammers-medals-note")}</p>
    }
}

fn medal_picture(medal: Medal) -> Picture {
    match medal {
        Medal::Bronze => Picture::BRONZE_MEDAL,
        Medal::Silver => Picture::SILVER_MEDAL,
        Medal::Gold => Picture::GOLD_MEDAL,
    }
}
