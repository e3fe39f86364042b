//! Players' records, finished games and the fairness of the dice.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::bars;
use crate::browser::clock;
use crate::browser::pace::Pace;
use crate::play::fairness::{FEWEST_DICE, FaceCounts, Fairness, Reading};
use crate::play::history::{Finished, Record, records, without_copies};
use crate::play::{GAMES, Shelf};
use crate::rules::Verdict;
use crate::ui::catalog::cover;
use crate::ui::keeper::Keeper;
use crate::ui::pages::long_list::LongList;
use crate::ui::pages::{heading, leaf};
use crate::ui::parts::blocks::{block, line, live, row, section};
use crate::ui::parts::link_button;
use crate::ui::route::Route;
use crate::words::{counted, list, winners};

const SCORES_IN_CHART: usize = 10;

#[derive(Default)]
struct Survey {
    /// The latest first.
    finished: Vec<Finished>,
    dice: Fairness,
    unreadable: u32,
}

pub fn page() -> AnyView {
    let (keeper, survey) = (Keeper::get(), RwSignal::new(None));
    spawn_local(take_survey(keeper, survey));
    let content = live(move || match &*survey.read() {
        None => line("aside", "Reading your games…"),
        Some(Survey { finished, dice, unreadable }) => {
            let mut parts = Vec::new();
            if *unreadable > 0 {
                parts.push(line(
                    "notice",
                    &format!("Left out: {} that cannot be read.", counted(*unreadable, "game", "games")),
                ));
            }
            for game in GAMES {
                let players: Vec<_> = records(finished, game).iter().map(record).collect();
                parts.extend((!players.is_empty()).then(|| section(game.about.title, players)));
            }
            parts.push(section("Finished games", vec![finished_games(survey, finished.len())]));
            parts
                .push(section("Dice fairness", vec![faces("The app's dice", dice.app), faces("Real dice", dice.real)]));
            parts.into_any()
        }
    });
    leaf("", "History", vec![heading("History"), content].into_any())
}

async fn take_survey(keeper: Keeper, result: RwSignal<Option<Survey>>) {
    let (mut survey, mut pace) = (Survey::default(), Pace::start());
    for game in keeper.peek(Shelf::games) {
        match keeper.peek(|shelf| shelf.open_game(&game.id)) {
            Some(Ok(session)) => {
                survey.finished.extend(Finished::of(&game.id, &session));
                survey.dice.count(&session);
            }
            Some(Err(_)) => survey.unreadable += 1,
            None => {}
        }
        pace.rest_if_due().await;
        if result.is_disposed() {
            return;
        }
    }
    result.try_set(Some(Survey { finished: without_copies(survey.finished), ..survey }));
}

fn record(Record { name, wins, contests, scores }: &Record) -> AnyView {
    let latest: Vec<_> =
        scores[scores.len().saturating_sub(SCORES_IN_CHART)..].iter().copied().map(i64::from).collect();
    let won = if *contests > 0 { format!(" · won {wins} of {contests}") } else { String::new() };
    let (games, best) = (counted(scores.len() as u32, "game", "games"), scores.iter().max().unwrap_or(&0));
    let text = block("", vec![line("item-row-name", name), line("aside", &format!("{games}{won} · best {best}"))]);
    block("charted", vec![text, bars(format!("Latest scores of {name}: {}", list(&latest, "and")), &latest, None)])
}

fn finished_games(survey: RwSignal<Option<Survey>>, count: usize) -> AnyView {
    if count == 0 {
        return line("aside", "No game has been finished yet.");
    }
    let long_list = LongList::new("finished-games");
    let rows = live(move || {
        let survey = survey.read();
        survey
            .iter()
            .flat_map(|survey| &survey.finished)
            .take(long_list.shown())
            .map(finished_game)
            .collect::<Vec<_>>()
            .into_any()
    });
    long_list.view(rows, count.into())
}

fn finished_game(game: &Finished) -> AnyView {
    // The isolates keep a right-to-left name from reordering the line.
    let names: Vec<_> = game.names.iter().map(|name| format!("\u{2068}{name}\u{2069}")).collect();
    let party = list(&names, "and");
    let verdict = match game.verdict {
        None => winners(&names, &game.scores),
        Some(Verdict::Unscored) => "No winner until the rates are entered".to_owned(),
        Some(Verdict::Won) => format!("{party} won"),
        Some(Verdict::Completed) => format!("{party} finished the map without winning"),
        Some(Verdict::Lost) => format!("{party} lost"),
    };
    let date = game.updated.as_deref().and_then(clock::local_date);
    let detail: Vec<_> =
        [Some(verdict), game.is_assisted.then(|| "Assisted".to_owned()), date].into_iter().flatten().collect();
    let open = link_button("forward", "Open", &Route::Game(game.id.clone()));
    row(cover(game.game).emblem, &game.title, line("aside", &detail.join(" · ")), vec![open])
}

fn faces(source: &str, counts: FaceCounts) -> AnyView {
    let title = line("item-row-name", source);
    if counts.total() == 0 {
        return block("charted", vec![block("", vec![title, line("aside", "None rolled yet.")])]);
    }
    let reading = match counts.reading() {
        Reading::TooFew => &format!("Too few to judge: that takes at least {FEWEST_DICE}."),
        Reading::Ordinary => "No sign of bias, though a slight one would take thousands of dice to show.",
        Reading::Uneven => "Uneven, but fair dice are this uneven up to 1 time in 20.",
        Reading::VeryUneven => "Very uneven: fair dice do this less than 1 time in 1,000.",
    };
    let tenths = (u64::from(counts.total()) * 10 + 3) / 6;
    let rolled = counted(counts.total(), "die", "dice");
    let expected = format!("{rolled}, so {}.{} of each face expected (the dashed line).", tenths / 10, tenths % 10);
    let values = counts.0.map(i64::from);
    let chart = bars(format!("{source}, faces 1 to 6: {}", list(values, "and")), &values, Some(counts.expected()));
    block("charted", vec![block("", vec![title, line("aside", &expected), line("", reading)]), chart])
}
