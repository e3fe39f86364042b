use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::{Report, figures, input, keyword_parser};
use crate::games::{GAMES, SIMULATORS};
use crate::play::bots::{Level, Simulator, Tally};
use crate::rules::Start;
use crate::words::{and, quoted, start_error};

const MOST_THREADS: i64 = 256;
/// The games are dealt out in about this many batches: enough for a smooth bar, and too few to slow the threads.
const BATCHES: u32 = 1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The id of a game, such as kingdom-dice
    game: String,
    /// The bot in every seat, or several with commas: the seats take them in order, and the last fills the rest
    #[arg(long, default_value = "random", value_parser = keyword_parser::<Level>(), value_delimiter = ',')]
    bot: Vec<Level>,
    /// How many seats
    #[arg(long, default_value_t = 1)]
    players: usize,
    /// How many games
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same results
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// For drophammers: a built-in quest's id, a quest file, or - for standard input [default: old-road]
    #[arg(long, value_name = "ID|FILE")]
    quest: Option<PathBuf>,
    /// A house rule to play with, such as no-newcomer-xp. It can be given more than once
    #[arg(long, value_name = "ID")]
    house_rule: Vec<String>,
    /// How many threads. It changes only the speed [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let unknown = || {
        let known = and(GAMES.iter().map(|game| game.profile.id)).text();
        format!("The game {} is unknown. Pipsheet has {known}.", quoted(&arguments.game))
    };
    let mut games = GAMES.iter().zip(SIMULATORS);
    let (game, start_simulator) = games.find(|(game, _)| game.is_called(&arguments.game)).ok_or_else(unknown)?;
    if arguments.bot.len() > arguments.players.max(1) {
        return Err(format!("--bot names {} bots, but --players is {}.", arguments.bot.len(), arguments.players));
    }
    let mut start = Start::plain(game.profile, arguments.players);
    start.house_rules.extend(arguments.house_rule.iter().map(|rule| (rule.clone(), true)));
    if let Some(name) = &arguments.quest {
        start.setup = input::quest_setup(game.profile, name)?.0;
    }
    let no_bots = || {
        format!(
            "{} ({}) is a companion to a boxed game, so bots cannot play it. For a battle's chances, use `pipsheet odds`.",
            game.profile.title, game.profile.id
        )
    };
    let simulator = start_simulator.ok_or_else(no_bots)?(&start, &arguments.bot)
        .map_err(|error| start_error(&error, game.profile.title))?;

    let threads = ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or_default().into());
    let threads = threads.build().map_err(|error| format!("Cannot start the threads: {error}"))?;
    let began = Instant::now();
    let tally = threads.install(|| play_all(&simulator, arguments.seed, arguments.games));
    Ok(figures::report(&tally, began.elapsed().as_secs_f64()))
}

/// The bar goes to standard error, and only if that is a terminal.
fn play_all(simulator: &Simulator, seed: u64, games: u32) -> Tally {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    let progress = ProgressBar::new(games.into()).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let size = games.div_ceil(BATCHES);
    let play_batch = |batch: u32| {
        let mut tally = Tally::default();
        (batch * size..games).take(size as usize).for_each(|n| tally.add(&simulator(seed, n.into())));
        progress.inc(tally.games);
        tally
    };
    let tally = (0..games.div_ceil(size)).into_par_iter().map(play_batch).reduce(Tally::default, Tally::merged);
    progress.finish_and_clear();
    tally
}
