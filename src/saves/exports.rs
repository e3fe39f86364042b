//! Finished games for other programs: a spreadsheet, and the app BG Stats.

use serde_json::json;

use super::history::Finished;
use crate::play::Edition;
use crate::rules::{Ranking, folded};
use crate::t;

/// Without it, Excel takes the text for a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const DAY: usize = "2026-12-25".len();
const DAY_AND_TIME: usize = "2026-12-25 19:30:00".len();

/// A row for each player in each game. `on_own_clock` turns a time in ISO 8601 into the reader's.
pub fn history_csv(
    finished: &[Finished],
    separator: u8,
    on_own_clock: fn(&str) -> Option<String>,
) -> Result<Vec<u8>, csv::Error> {
    let mut table = csv::WriterBuilder::new();
    // Its own style for this would leave a player called Nan bare, as a number.
    table.quote_style(csv::QuoteStyle::Never).delimiter(separator).terminator(csv::Terminator::CRLF);
    let mut table = table.from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(t!("csv-columns").split(", ").map(in_quotes))?;
    for played in finished {
        let length = if played.is_on_paper() { DAY } else { DAY_AND_TIME };
        let time = played.updated.as_deref().and_then(on_own_clock).and_then(|time| written(&time, length));
        for ((name, score, is_bot), is_assisted) in played.seats().zip(&played.is_assisted) {
            let [won, is_bot, is_assisted, on_paper] =
                [played.is_won_with(score), is_bot, *is_assisted, played.is_on_paper()]
                    .map(|flag| u8::from(flag).to_string());
            let [game, title, name, id] = [&*played.edition.title, &played.title, name, &played.id].map(as_text);
            let time = in_quotes(time.as_deref().unwrap_or_default());
            table.write_record([time, game, title, name, score.to_string(), won, is_bot, is_assisted, on_paper, id])?;
        }
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// Even in quotes, a spreadsheet would work out a formula, and make a number or a date of 007, 1e5 or 3-4.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let has_no_word = !text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok();
    let is_figure = has_no_word && text.contains(char::is_numeric);
    in_quotes(&format!("{}{text}", if is_formula || is_figure { "'" } else { "" }))
}

fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// So much of a time in ISO 8601, as in `2026-12-25 19:30:00`.
fn written(time: &str, length: usize) -> Option<String> {
    Some(time.get(..length)?.replace('T', " "))
}

/// The JSON of a play. All four of its flags are always there, since the Android app is said to refuse it otherwise.
pub fn bg_stats_play(played: &Finished) -> Option<String> {
    // That app takes the time for UTC, and shows it on the player's own clock.
    let time = written(played.updated.as_ref().filter(|_| played.has_scores())?, DAY_AND_TIME)?;
    let (Edition { title, ranking }, id) = (&played.edition, played.game.profile.id);
    let id = if played.game.homemade.is_some() { format!("{id}:{}", folded(title)) } else { id.to_owned() };
    let player = |(name, score, is_bot)| {
        // No person's id has small letters.
        let id = format!("{}{}", if is_bot { "bot:" } else { "" }, folded(name));
        json!({ "name": name, "sourcePlayerId": id, "score": score, "winner": played.is_won_with(score), "startPlayer": false })
    };
    let play = json!({
        "sourceName": "Pipsheet",
        "sourcePlayId": played.id,
        "playDate": time,
        "game": { "name": title, "sourceGameId": id, "highestWins": *ranking == Ranking::High, "noPoints": false },
        "players": played.seats().map(player).collect::<Vec<_>>(),
    });
    Some(play.to_string())
}
