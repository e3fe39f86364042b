//! "How hard is this?": the casual bot plays the quest at each party size, a slice at a time.

use std::time::Duration;

use leptos::prelude::*;

use super::state::Editor;
use crate::bots::{Level, Simulator, Tally, simulator_of};
use crate::rules::Start;
use crate::rules::drophammers::quest::{LARGEST_PARTY, Quest};
use crate::rules::drophammers::{Journey, PROFILE, setup_for};
use crate::ui::parts::blocks::{block, line, live};
use crate::ui::parts::button;

const MOST_GAMES: u64 = 400;
/// For one party size. A very long quest gets fewer games rather than a longer wait.
const MOST_MOVES: u64 = 400_000;
/// A slice ends with the game that passes this. One game is short too, since the bot gives up an endless one.
const MOVES_PER_SLICE: u64 = 2_000;
/// Fixed, so that the figures change only when the quest does.
const SEED: u64 = 1;
const FULL: u64 = 100;

struct Trial {
    quest: Quest,
    /// By party size, from 1.
    parties: Vec<(Simulator, Tally)>,
}

#[derive(Clone, Copy)]
struct Bench {
    trial: StoredValue<Option<Trial>>,
    /// Whether a slice is waiting for its turn.
    is_scheduled: StoredValue<bool>,
    advanced: Trigger,
    /// Fires when a trial starts, ends or is cancelled.
    switched: Trigger,
}

pub fn difficulty(editor: Editor) -> AnyView {
    let bench = Bench {
        trial: StoredValue::new(None),
        is_scheduled: StoredValue::new(false),
        advanced: Trigger::new(),
        switched: Trigger::new(),
    };
    let toggle = move || match editor.peek(|state| state.quest().cloned()) {
        _ if bench.is_running() => bench.set(None),
        Some(quest) => bench.set(Trial::of(quest)),
        None => editor.toasts.say("First fix the values that are marked."),
    };
    let control = live(move || {
        bench.switched.track();
        button("", if bench.is_running() { "Cancel" } else { "How hard is this?" }, toggle)
    });
    let report = live(move || {
        bench.advanced.track();
        match &*bench.trial.read_value() {
            None => line("aside", "A sensible bot plays the quest many times at each party size."),
            Some(trial) if !trial.is_over() => {
                view! { <progress aria-label="Games played" max="100" value=trial.percent().to_string()></progress> }
                    .into_any()
            }
            Some(trial) => trial.figures(editor.watch(|state| state.quest() == Some(&trial.quest))),
        }
    });
    block("page-section", vec![block("actions", vec![control]), report])
}

impl Bench {
    fn is_running(self) -> bool {
        self.trial.read_value().as_ref().is_some_and(|trial| !trial.is_over())
    }

    fn set(self, trial: Option<Trial>) {
        self.trial.set_value(trial);
        self.switched.notify();
        self.carry_on();
    }

    fn carry_on(self) {
        self.advanced.notify();
        if !self.is_running() {
            self.switched.notify();
        } else if !self.is_scheduled.get_value() {
            self.is_scheduled.set_value(true);
            set_timeout(move || self.play_slice(), Duration::ZERO);
        }
    }

    fn play_slice(self) {
        // The page may have been left meanwhile.
        if self.trial.try_update_value(|trial| trial.as_mut().map(Trial::play_slice)).is_some() {
            self.is_scheduled.set_value(false);
            self.carry_on();
        }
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

    fn play_slice(&mut self) {
        let Some((play, tally)) = self.parties.iter_mut().find(|(_, tally)| percent_played(tally) < FULL) else {
            return;
        };
        let enough = tally.moves + MOVES_PER_SLICE;
        while tally.moves < enough && percent_played(tally) < FULL {
            tally.add(&play(SEED, tally.games));
        }
    }

    fn figures(&self, is_current: bool) -> AnyView {
        let whole = |number: Option<f64>, unit| {
            number.map_or("–".to_owned(), |number| format!("{}{unit}", number.round() as u32))
        };
        let share = |rate: Option<f64>| whole(rate.map(|rate| rate * 100.0), "%");
        let mut html = "<tr><th>Dwarves<th>Completed<th>Won<th>Rounds<th>Games".to_owned();
        for (index, (_, tally)) in self.parties.iter().enumerate() {
            let (completed, won) = (share(tally.completion_rate()), share(tally.win_rate()));
            let rounds = whole(tally.median_rounds(), "");
            html += &format!("<tr><th>{}<td>{completed}<td>{won}<td>{rounds}<td>{}", index + 1, tally.games);
        }
        // It holds only our own headings and numbers, and is far smaller in the download than a view of each cell.
        let table = view! { <table class="quest-figures" inner_html=html></table> }.into_any();
        let note = match is_current {
            true => line("aside", "Rounds is the median of the completed games."),
            false => line("problem", "The quest has changed since these games."),
        };
        block("page-section", vec![table, note])
    }
}

fn percent_played(tally: &Tally) -> u64 {
    (FULL * tally.games / MOST_GAMES).max(FULL * tally.moves / MOST_MOVES).min(FULL)
}
