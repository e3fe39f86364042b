use std::path::PathBuf;

use serde_json::json;

use super::{Report, input};
use crate::play::{Mode, SAVE_FILE, Session};
use crate::words::{counted, printable};

#[derive(clap::Args)]
pub struct Arguments {
    /// A *.pipsheet.json file, or - for standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<Report, String> {
    let session = Session::read(&input::read(&arguments.file, &SAVE_FILE)?).map_err(input::explain)?;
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
    let (header, referee) = (session.header(), session.referee());
    let mut lines = vec![format!(
        "{}{}, {}: {} round {}",
        header.game.about.title,
        if header.mode == Mode::Pencil { " in pencil" } else { "" },
        counted(session.log().len() as u32, "move", "moves"),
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
