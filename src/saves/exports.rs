//! Finished games for other programs: a spreadsheet, and the app BG Stats.

use serde_json::json;

use super::history::Finished;
use crate::rules::{Verdict, folded};
use crate::t;

/// Without it, Excel takes the text for a Windows code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A row for each player in each game, with the separator that spreadsheets expect in the reader's language.
pub fn history_csv(finished: &[Finished]) -> Result<Vec<u8>, csv::Error> {
    let separator = t!("csv-separator").bytes().next().unwrap_or(b',');
    let mut table = csv::WriterBuilder::new();
    let mut table =
        table.delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    table.write_record(t!("csv-columns").split(", "))?;
    for played in finished {
        for (name, score, is_bot) in played.seats() {
            let [won, is_bot, is_assisted, on_paper] =
                [played.is_won_with(score), is_bot, played.is_assisted, played.origin.is_none()]
                    .map(|flag| u8::from(flag).to_string());
            let [game, title, name, id] = [played.game.profile.title, &played.title, name, &played.id].map(as_text);
            let time = as_text(&time_of(played).unwrap_or_default());
            table.write_record([time, game, title, name, score.to_string(), won, is_bot, is_assisted, on_paper, id])?;
        }
    }
    table.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet would work out a cell that starts with one of these signs, even in quotes.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// In UTC, as `2026-12-25 19:30:00`.
fn time_of(played: &Finished) -> Option<String> {
    Some(played.updated.as_ref()?.get(..19)?.replace('T', " "))
}

/// The JSON of a play. All four of its flags are always there, since the Android app is said to refuse it otherwise.
pub fn bg_stats_play(played: &Finished) -> Option<String> {
    let (profile, time) = (played.game.profile, time_of(played).filter(|_| played.verdict != Some(Verdict::Unscored))?);
    let player = |(name, score, _)| json!({ "name": name, "sourcePlayerId": folded(name), "score": score, "winner": played.is_won_with(score), "startPlayer": false });
    let play = json!({
        "sourceName": "Pipsheet",
        "sourcePlayId": played.id,
        "playDate": time,
        "game": { "name": profile.title, "sourceGameId": profile.id, "highestWins": true, "noPoints": false },
        "players": played.seats().map(player).collect::<Vec<_>>(),
    });
    Some(play.to_string())
}
