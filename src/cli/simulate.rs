use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use serde_json::json;

use super::Report;
use crate::bots::{self, Level, Tally};
use crate::play::{GAMES, find_game};
use crate::rules::{Keyword, Start};
use crate::words::{self, list, quoted};

#[derive(clap::Args)]
pub struct Arguments {
    /// The id of a game, such as kingdom-dice
    game: String,
    /// The bot in every seat
    #[arg(long, default_value = "random", value_parser = level_parser())]
    bot: Level,
    /// How many seats
    #[arg(long, default_value_t = 1)]
    players: usize,
    /// How many games
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same results
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::all().map(Level::word))
        .try_map(|word| Level::from_word(&word).ok_or("unknown bot"))
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let unknown = || {
        let known = list(GAMES.iter().map(|game| game.profile.id), "and");
        format!("The game {} is unknown. Pipsheet has {known}.", quoted(&arguments.game))
    };
    let game = find_game(&arguments.game).ok_or_else(unknown)?;
    let start = Start::plain(game.profile, arguments.players);
    let simulator = bots::simulator(game.profile.id, &start, arguments.bot)
        .ok_or_else(|| format!("{} has no {} bot.", game.about.title, quoted(arguments.bot.word())))?
        .map_err(|error| words::start_error(&error, game.about))?;

    let (began, mut tally) = (Instant::now(), Tally::default());
    (0..arguments.games).for_each(|n| tally.add(&simulator(arguments.seed, n.into())));
    let seconds = began.elapsed().as_secs_f64();

    let json = json!({
        "games": tally.games,
        "moves": tally.moves,
        "seconds": seconds,
        "mean_score": tally.mean_score(),
        "median_rounds": tally.median_rounds(),
    });
    let readable = format!(
        "Games          {}\nMoves          {}\nSeconds        {seconds:.2}\nMean score     {:.1}\nMedian rounds  {}",
        tally.games,
        tally.moves,
        tally.mean_score(),
        tally.median_rounds().unwrap_or_default(),
    );
    Ok(Report { json, readable })
}
