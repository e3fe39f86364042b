use std::path::PathBuf;

use serde_json::json;

use super::{Report, input};
use crate::games::RULEBOOKS;
use crate::play::{Mode, Session};
use crate::saves::{SAVE_FILE, read_file};
use crate::words::printable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A *.pipsheet.json file, or - for standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let (session, _) = read_file(&input::read(&arguments.file, &SAVE_FILE)?, RULEBOOKS).map_err(input::explain)?;
    let referee = session.referee();
    let json = json!({
        "game": session.header().game.profile.id,
        "over": referee.is_over(),
        "round": referee.round(),
        "scores": referee.scores(),
        "legal": referee.legal(),
    });
    Ok(Report { json, readable: describe(&session) })
}

fn describe(session: &Session) -> String {
    let (header, referee, moves) = (session.header(), session.referee(), session.log().len());
    let mut lines = vec![format!(
        "{}{}, {}: {} round {}",
        printable(&header.edition().title),
        if header.mode == Mode::Pencil { " in pencil" } else { "" },
        if moves == 1 { "1 move".to_owned() } else { format!("{moves} moves") },
        if referee.is_over() { "over after" } else { "in" },
        referee.round(),
    )];
    lines.extend(
        session.names().iter().zip(referee.scores()).map(|(name, score)| format!("{score:>5}  {}", printable(name))),
    );
    let legal = referee.legal();
    if !legal.is_empty() {
        lines.push(format!("Legal moves: {}", legal.join(", ")));
    }
    lines.join("\n")
}
