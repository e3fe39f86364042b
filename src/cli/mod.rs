//! The native `pipsheet` command. It is described in `docs/command-line.md`.
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "those macros panic when the stream is closed")]

mod backup;
mod figures;
mod input;
mod odds;
#[cfg(feature = "program")]
mod print;
mod replay;
mod serve;
#[cfg(feature = "program")]
mod sheet;
mod simulate;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::rules::Keyword;

#[derive(Parser)]
#[command(name = "pipsheet", version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one line of JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Replay a saved game and print its scores and legal moves
    Replay(replay::Arguments),
    /// Let bots play many games and print how they did
    Simulate(simulate::Arguments),
    /// Print the exact chances of a capture and a kill in Monster Lands
    Odds(odds::Arguments),
    /// Make a PDF or an SVG of blank sheets, or of a saved game
    #[cfg(feature = "program")]
    Print(print::Arguments),
    /// Find the spaces on a PDF or a picture, and make a sheet of it
    #[cfg(feature = "program")]
    Sheet(sheet::Arguments),
    /// Serve the site, and keep live tables
    Serve(crate::server::Config),
    /// Copy a server's SQLite database, even while it runs
    Backup(backup::Arguments),
}

/// What a command found, for programs and for people.
struct Report {
    json: serde_json::Value,
    readable: String,
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let report = match arguments.command {
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Simulate(arguments) => simulate::run(&arguments),
        Command::Odds(arguments) => odds::run(&arguments),
        #[cfg(feature = "program")]
        Command::Print(arguments) => print::run(&arguments),
        #[cfg(feature = "program")]
        Command::Sheet(arguments) => sheet::run(&arguments),
        Command::Serve(arguments) => serve::run(arguments),
        Command::Backup(arguments) => backup::run(arguments),
    };
    let printed =
        report.and_then(|report| print(if arguments.json { report.json.to_string() } else { report.readable }));
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // With nowhere to say why, the status still does.
            writeln!(io::stderr(), "error: {message}").ok();
            ExitCode::FAILURE
        }
    }
}

fn keyword_parser<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::all().map(K::word)).try_map(|word| K::from_word(&word).ok_or("unknown word"))
}

fn print(text: String) -> Result<(), String> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        // A reader such as `head` may stop listening.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("Cannot write the output: {error}")),
        _ => Ok(()),
    }
}
