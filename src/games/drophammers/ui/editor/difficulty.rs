//! "How hard is this?": the casual bot plays the quest at each party size, a slice at a time.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::Editor;
use crate::browser::time_slices::TimeSlices;
use crate::games::drophammers::rules::quest::{LARGEST_PARTY, Quest};
use crate::games::drophammers::rules::{Journey, PROFILE, setup_for};
use crate::play::bots::{Level, Simulator, Tally, simulator_of};
use crate::rules::Start;
use crate::ui::controls::Button;
use crate::{msg, t};

const MOST_GAMES: u64 = 400;
/// For one party size. A very long quest gets fewer games rather than a longer wait.
const MOST_MOVES: u64 = 400_000;
/// Fixed, so that the figures change only when the quest does.
const SEED: u64 = 1;
const FULL: u64 = 100;

struct Trial {
    quest: Quest,
    /// By party size, from 1.
    parties: Vec<(Simulator, Tally)>,
}

#[component]
pub fn Difficulty(editor: Editor) -> impl IntoView {
    let trial = RwSignal::new(None::<Trial>);
    let is_running = Memo::new(move |_| trial.read().as_ref().is_some_and(|trial| !trial.is_over()));
    let toggle = move || match editor.peek(|state| state.quest().cloned()) {
        _ if is_running.get_untracked() => trial.set(None),
        Some(quest) => {
            trial.set(Trial::of(quest));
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
        Some(trial) if !trial.is_over() => {
            view! { <progress aria-label=t!("drophammers-games-played") max="100" value=trial.percent().to_string()></progress> }
                .into_any()
        }
        Some(trial) => {
            let tallies = trial.parties.iter().map(|(_, tally)| tally.clone()).collect();
            let is_current = editor.watch(|state| state.quest() == Some(&trial.quest));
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

/// Plays until the trial is over or cancelled, or its page is left. A game is short: the bot gives up an endless one.
async fn play_on(trial: RwSignal<Option<Trial>>) {
    let mut slices = TimeSlices::start();
    while trial.try_update(|trial| trial.as_mut()?.play_game()).flatten().is_some() {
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

impl Trial {
    fn of(quest: Quest) -> Option<Self> {
        let party = |seats| {
            let start = Start { setup: setup_for(&quest), ..Start::plain(&PROFILE, seats) };
            Some((simulator_of::<Journey>(&start, &[Level::Casual]).ok()?, Tally::default()))
        };
        Some(Self { parties: (1..=LARGEST_PARTY).map(party).collect::<Option<_>>()?, quest })
    }

    fn percent(&self) -> u64 {
        self.parties.iter().map(|(_, tally)| percent_played(tally)).sum::<u64>() / LARGEST_PARTY as u64
    }

    fn is_over(&self) -> bool {
        self.percent() == FULL
    }

    /// `None` once every party has played enough.
    fn play_game(&mut self) -> Option<()> {
        let (play, tally) = self.parties.iter_mut().find(|(_, tally)| percent_played(tally) < FULL)?;
        tally.add(&play(SEED, tally.games));
        Some(())
    }
}

fn percent_played(tally: &Tally) -> u64 {
    (FULL * tally.games / MOST_GAMES).max(FULL * tally.moves / MOST_MOVES).min(FULL)
}
