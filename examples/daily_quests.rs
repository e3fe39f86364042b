//! How often the casual bot completes each daily quest of 2027. It prints a table with tabs, for `bench/run.js`.

use clap::Parser;
use pipsheet::games::drophammers::daily::daily_quest;
use pipsheet::games::drophammers::rules::{Journey, PROFILE, setup_for};
use pipsheet::play::bots::{Level, Tally, simulator_of};
use pipsheet::rules::Start;
use rayon::prelude::*;

const DAYS_IN_MONTHS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const SEED: u64 = 2026;

#[derive(Parser)]
struct Arguments {
    /// For each date
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

fn main() {
    let Arguments { games } = Arguments::parse();
    let dates_of = |(month, days)| (1..=days).map(move |day| format!("2027-{month:02}-{day:02}"));
    let dates: Vec<_> = (1..).zip(DAYS_IN_MONTHS).flat_map(dates_of).collect();
    let tallies: Vec<_> =
        dates.par_iter().enumerate().map(|(place, date)| play(date, place as u64 * games, games)).collect();

    let percents = sorted(tallies.iter().filter_map(Tally::completion_rate).map(|rate| 100.0 * rate));
    let rounds = sorted(tallies.iter().filter_map(Tally::median_rounds));
    let in_range = percents.iter().filter(|percent| (50.0..=85.0).contains(*percent)).count();
    println!(
        "Daily quests\tGames each\tCompleted 50 to 85% of the time\tLeast, median and most %\tThe same for rounds"
    );
    println!("{}\t{games}\t{in_range}\t{}\t{}", dates.len(), spread(&percents), spread(&rounds));
    assert!(10 * in_range >= 9 * dates.len(), "fewer than nine in ten are in the range");
}

/// Each date has games of its own numbers, so that no two share their luck.
fn play(date: &str, first: u64, games: u64) -> Tally {
    let start = Start { setup: setup_for(&daily_quest(date).quest), ..Start::plain(&PROFILE, 1) };
    let simulate = simulator_of::<Journey>(&start, &[Level::Casual]).expect("a daily quest can be played");
    let mut tally = Tally::default();
    (first..first + games).for_each(|number| tally.add(&simulate(SEED, number)));
    tally
}

fn sorted(figures: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures
}

fn spread(sorted: &[f64]) -> String {
    [0, sorted.len() / 2, sorted.len() - 1].map(|place| format!("{:.0}", sorted[place])).join(", ")
}
