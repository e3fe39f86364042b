use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use serde_json::json;

use super::{Report, input};
use crate::bots::{self, Level, Tally};
use crate::play::{GAMES, QUEST_FILE, find_game, read_quest};
use crate::rules::drophammers::quest::{self, Quest};
use crate::rules::drophammers::{QUEST, setup_for};
use crate::rules::{Keyword, Start, monster_lands};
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
    /// For drophammers: a built-in quest's id, a quest file, or - for standard input [default: old-road]
    #[arg(long, value_name = "ID|FILE")]
    quest: Option<PathBuf>,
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
    if game.profile.id == monster_lands::PROFILE.id {
        return Err(format!(
            "{} ({}) is a companion to a boxed game, so bots cannot play it. For a battle's chances, use `pipsheet odds`.",
            game.about.title, game.profile.id
        ));
    }
    let mut start = Start::plain(game.profile, arguments.players);
    if let Some(name) = &arguments.quest {
        if !game.profile.setup_keys.contains(&QUEST) {
            return Err(format!("{} has no quests, so --quest does not apply.", game.about.title));
        }
        start.setup = setup_for(&find_quest(name)?);
    }
    let simulator = bots::simulator(game.profile.id, &start, arguments.bot)
        .ok_or_else(|| format!("{} has no {} bot.", game.about.title, quoted(arguments.bot.word())))?
        .map_err(|error| words::start_error(&error, game.about))?;

    let (began, mut tally) = (Instant::now(), Tally::default());
    (0..arguments.games).for_each(|n| tally.add(&simulator(arguments.seed, n.into())));
    let seconds = began.elapsed().as_secs_f64();

    Ok(report(&tally, seconds))
}

/// A built-in quest by its id, or else a quest file.
fn find_quest(name: &Path) -> Result<Quest, String> {
    if let Some(quest) = name.to_str().and_then(quest::built_in) {
        return Ok(quest);
    }
    let ids = list(quest::BUILT_IN.iter().map(|(id, _)| *id), "and");
    let file = input::read(name, &QUEST_FILE).map_err(|error| format!("{error}. The built-in quests are {ids}."))?;
    read_quest(&file).map_err(|error| error.to_string())
}

fn report(tally: &Tally, seconds: f64) -> Report {
    let mut json = json!({
        "games": tally.games,
        "moves": tally.moves,
        "seconds": seconds,
        "mean_score": tally.mean_score(),
        "median_rounds": tally.median_rounds(),
    });
    let mut rows = vec![
        ("Games", tally.games.to_string()),
        ("Moves", tally.moves.to_string()),
        ("Seconds", format!("{seconds:.2}")),
        ("Mean score", format!("{:.1}", tally.mean_score())),
        ("Median rounds", tally.median_rounds().map_or("none completed".to_owned(), |rounds| rounds.to_string())),
    ];
    for (field, label, rate) in
        [("completion_rate", "Completed", tally.completion_rate()), ("win_rate", "Won", tally.win_rate())]
    {
        if let Some(rate) = rate {
            json[field] = rate.into();
            rows.push((label, format!("{:.1}%", 100.0 * rate)));
        }
    }
    Report { json, readable: rows.iter().map(|(label, figure)| format!("{label:<15}{figure}\n")).collect() }
}
