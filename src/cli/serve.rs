use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use serde_json::json;

use super::Report;
use crate::server::{Config, serve};

const USUAL_SITE: &str = "dist";

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `make dist` built [default: dist, if it is here]
    #[arg(long, value_name = "DIR", env = "PIPSHEET_SITE")]
    site: Option<PathBuf>,
    /// Where to listen. It can be repeated, and port 0 picks a free one
    #[arg(
        long,
        value_name = "HOST:PORT",
        env = "PIPSHEET_LISTEN",
        value_delimiter = ',',
        default_value = "127.0.0.1:8080"
    )]
    listen: Vec<String>,
    /// sqlite:PATH or postgres://… [default: a SQLite file in your data folder]
    #[arg(long, value_name = "URL", env = "PIPSHEET_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// Take each caller's address from the end of X-Forwarded-For
    #[arg(long, env = "PIPSHEET_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    behind_proxy: bool,
    /// Multiply the limits on each address, for a convention hall or a benchmark
    #[arg(long, value_name = "N", env = "PIPSHEET_LIMITS_TIMES", default_value = "1")]
    limits_times: NonZeroU32,
    /// Delete a table that nobody has played at for this many days
    #[arg(long, value_name = "N", env = "PIPSHEET_KEEP_DAYS", default_value = "30")]
    keep_days: NonZeroU32,
}

pub fn run(arguments: Arguments) -> Result<Report, String> {
    let Arguments { site, listen, database, behind_proxy, limits_times, keep_days } = arguments;
    let site = site.or(Some(PathBuf::from(USUAL_SITE)).filter(|folder| folder.join("index.html").is_file()));
    let database = database.map_or_else(usual_database, Ok)?;
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let config = Config { site, listen, database, behind_proxy, limits_times, keep_days };
    let announce = |address: &str| drop(writeln!(io::stdout(), "Pipsheet is at http://{address}/"));
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("Cannot start: {error}"))?;
    runtime.block_on(serve(config, announce))?;
    Ok(Report { json: json!({ "stopped": true }), readable: "Stopped.".to_owned() })
}

fn usual_database() -> Result<String, String> {
    let folder = dirs::data_dir().ok_or("This user has no data folder. Give --database sqlite:PATH.")?;
    Ok(format!("sqlite:{}", folder.join("pipsheet").join("tables.sqlite").display()))
}
