use serde_json::json;

use super::Report;
use crate::games::monster_lands::rules::odds;

const MOST_DICE: usize = 30;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// How many dice, at most 30
    #[arg(long, value_name = "N")]
    dice: usize,
    /// The lowest total that captures
    #[arg(long, value_name = "N")]
    capture: i32,
    /// The lowest total that kills
    #[arg(long, value_name = "N")]
    kill: i32,
    /// Added once to the total
    #[arg(long, value_name = "N", default_value_t = 0)]
    bonus: i32,
    /// Added to each die, which never counts below 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    per_die: i32,
}

pub fn run(&Arguments { dice, capture, kill, bonus, per_die }: &Arguments) -> Result<Report, String> {
    if dice > MOST_DICE {
        return Err(format!("Odds are worked out for at most {MOST_DICE} dice, not {dice}."));
    }
    if capture >= kill {
        return Err(format!("The capture value, {capture}, must be below the kill value, {kill}."));
    }
    let [capture, kill] = odds::plain(dice, bonus, per_die, capture, kill);
    Ok(Report {
        json: json!({ "capture": capture, "kill": kill }),
        readable: format!("Capture {:>6}%\nKill    {:>6}%", percentage(capture), percentage(kill)),
    })
}

/// It never rounds to a certainty.
fn percentage(chance: f64) -> String {
    let rounded = format!("{:.2}", 100.0 * chance);
    match rounded.as_str() {
        "0.00" if chance > 0.0 => "<0.01".to_owned(),
        "100.00" if chance < 1.0 => ">99.99".to_owned(),
        _ => rounded,
    }
}
