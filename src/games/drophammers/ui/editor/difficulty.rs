//! "How hard is this?": the casual bot plays the quest at each party size, a slice at a time.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::Editor;
use crate::browser::time_slices::TimeSlices;
use crate::games::drophammers::difficulty::Trial;
use crate::games::drophammers::rules::quest::Quest;
use crate::play::bots::Tally;
use crate::ui::controls::Button;
use crate::{msg, t};

/// At each party size.
const GAMES: u64 = 400;

/// With the quest as it was when the games began.
type Running = RwSignal<Option<(Trial, Quest)>>;

#[component]
pub fn Difficulty(editor: Editor) -> impl IntoView {
    let trial: Running = RwSignal::new(None);
    let is_running = Memo::new(move |_| trial.read().as_ref().is_some_and(|(trial, _)| !trial.is_over()));
    let toggle = move || match editor.peek(|state| state.quest().cloned()) {
        _ if is_running.get_untracked() => trial.set(None),
        Some(quest) => {
            trial.set(Trial::of(&quest, GAMES).zip(Some(quest)));
            spawn_local(play_on(trial));
        }
        None => editor.toasts.say(msg!("drophammers-fix-first")),
    };
    let button = move || {
        let label = if is_running.get() { t!("cancel") } else { t!("drophammers-how-hard") };
        view! { <Button label on_tap=toggle /> }
    };
    let report = move || {
        match &*trial.read() {
        None => view! { <p class="aside">{t!("drophammers-difficulty-note")}</p> }.into_any(),
        Some((trial, _)) if !trial.is_over() => {
            view! { <progress aria-label=t!("drophammers-games-played") max="100" value=trial.percent().to_string()></progress> }
                .into_any()
        }
        Some((trial, quest)) => {
            let tallies = trial.tallies().cloned().collect();
            let is_current = editor.watch(|state| state.quest() == Some(quest));
            view! { <Figures tallies is_current /> }.into_any()
        }
    }
    };
    view! {
        <div class="page-section">
            <div class="actions">{button}</div>
            {report}
        </div>
    }
}

/// Plays until the trial is over or cancelled, or its page is left.
async fn play_on(trial: Running) {
    let mut slices = TimeSlices::start();
    while trial.try_update(|trial| trial.as_mut()?.0.play_game()).flatten().is_some() {
        slices.rest_if_due().await;
    }
}

/// `tallies` has one for each party size, from 1.
#[component]
fn Figures(tallies: Vec<Tally>, is_current: bool) -> impl IntoView {
    const NO_FIGURE: &str = "–";
    let share = |rate: Option<f64>| {
        rate.map_or(NO_FIGURE.to_owned(), |rate| t!("drophammers-percent", percent = (rate * 100.0).round() as u32))
    };
    let row = |(party, tally): (usize, Tally)| {
        let rounds = tally.median_rounds().map_or(NO_FIGURE.to_owned(), |rounds| (rounds.round() as u32).to_string());
        view! {
            <tr>
                <th>{party}</th>
                <td>{share(tally.completion_rate())}</td>
                <td>{share(tally.win_rate())}</td>
                <td>{rounds}</td>
                <td>{tally.games}</td>
            </tr>
        }
    };
    let headings = [
        t!("drophammers-figure-dwarves"),
        t!("drophammers-figure-completed"),
        t!("drophammers-figure-won"),
        t!("drophammers-figure-rounds"),
        t!("drophammers-figure-games"),
    ];
    let (class, note) = match is_current {
        true => ("aside", t!("drophammers-figures-note")),
        false => ("problem", t!("drophammers-figures-are-stale")),
    };
    view! {
        <div class="page-section">
            <table class="quest-figures">
                <tbody>
                    <tr>{headings.into_iter().map(|heading| view! { <th>{heading}</th> }).collect_view()}</tr>
                    {(1..).zip(tallies).map(row).collect_view()}
                </tbody>
            </table>
            <p class=class>{note}</p>
        </div>
    }
}
