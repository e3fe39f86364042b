//! What `simulate` prints: JSON, or a table and a histogram.

use serde_json::{Value, json};

use super::Report;
use crate::play::bots::Tally;
use crate::play::least_round_step;

const MOST_BARS: i32 = 14;
const LONGEST_BAR: u64 = 40;

pub fn report(tally: &Tally, seconds: f64) -> Report {
    let rows: String = rows(tally, seconds).iter().map(|(label, figure)| format!("{label:<16}{figure}\n")).collect();
    Report { json: json(tally, seconds), readable: format!("{rows}\n{}", histogram(tally)) }
}

/// Each seat's mean score and share of the wins, where seats play against each other.
fn contest(tally: &Tally) -> Vec<(f64, f64)> {
    let seats = tally.seats.iter().filter(|_| tally.seats.len() > 1 && tally.win_rate().is_none());
    seats.map(|seat| (seat.points as f64 / tally.games as f64, seat.wins as f64 / tally.games as f64)).collect()
}

fn json(tally: &Tally, seconds: f64) -> Value {
    let mut json = json!({
        "games": tally.games,
        "moves": tally.moves,
        "seconds": seconds,
        "mean_score": tally.mean_score(),
        "mean_score_margin": tally.mean_score_margin(),
        "median_rounds": tally.median_rounds(),
    });
    if let (Some(completed), Some(won)) = (tally.completion_rate(), tally.win_rate()) {
        json["completion_rate"] = completed.into();
        json["win_rate"] = won.into();
    }
    let seats: Vec<_> =
        contest(tally).iter().map(|(mean, won)| json!({ "mean_score": mean, "win_rate": won })).collect();
    if !seats.is_empty() {
        json["seats"] = seats.into();
    }
    json
}

fn rows(tally: &Tally, seconds: f64) -> Vec<(String, String)> {
    let share = |rate: f64| {
        let [low, high] = tally.interval_of(rate).map(|rate| 100.0 * rate);
        format!("{:.1}% ({low:.1} to {high:.1})", 100.0 * rate)
    };
    let margin = tally.mean_score_margin().map(|margin| format!(" ± {margin:.1}")).unwrap_or_default();
    let of_all = [
        ("Games", Some(tally.games.to_string())),
        ("Moves", Some(tally.moves.to_string())),
        ("Seconds", Some(format!("{seconds:.2}"))),
        ("Mean score", Some(format!("{:.1}{margin}", tally.mean_score()))),
        ("Median rounds", Some(tally.median_rounds().map_or("none completed".to_owned(), |rounds| rounds.to_string()))),
        ("Completed", tally.completion_rate().map(share)),
        ("Won", tally.win_rate().map(share)),
    ];
    let of_seat = |(number, (mean, won))| (format!("Seat {number}"), format!("scored {mean:.1}, won {}", share(won)));
    let of_all = of_all.into_iter().filter_map(|(label, figure)| Some((label.to_owned(), figure?)));
    of_all.chain((1..).zip(contest(tally)).map(of_seat)).collect()
}

fn histogram(tally: &Tally) -> String {
    let (Some(lowest), Some(highest)) = (tally.scores.keys().next(), tally.scores.keys().next_back()) else {
        return String::new();
    };
    let width = least_round_step(|width| (highest - lowest) / width < MOST_BARS);
    let starts = (lowest.div_euclid(width)..=highest.div_euclid(width)).map(|bar| bar * width);
    let bars: Vec<(i32, u64)> =
        starts.map(|start| (start, tally.scores.range(start..start + width).map(|(_, count)| count).sum())).collect();
    let tallest = bars.iter().map(|(_, count)| *count).max().unwrap_or(1);
    let line = |&(start, count): &(i32, u64)| {
        let scores = if width == 1 { start.to_string() } else { format!("{start}-{}", start + width - 1) };
        format!("{scores:>9}  {} {count}\n", "█".repeat((LONGEST_BAR * count).div_ceil(tallest) as usize))
    };
    format!("{:>9}  Sheets\n{}", "Score", bars.iter().map(line).collect::<String>())
}
