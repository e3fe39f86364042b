use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::Report;
use crate::server::{Config, serve};

const USUAL_SITE: &str = "dist";

pub fn run(mut config: Config) -> Result<Report, String> {
    config.site = config.site.or(Some(PathBuf::from(USUAL_SITE)).filter(|folder| folder.join("index.html").is_file()));
    let database = config.database.take().map_or_else(usual_database, Ok)?;
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let announce = |address: &str| drop(writeln!(io::stdout(), "Pipsheet is at http://{address}/"));
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("Cannot start: {error}"))?;
    runtime.block_on(serve(config, &database, announce))?;
    Ok(Report { json: json!({ "stopped": true }), readable: "Stopped.".to_owned() })
}

fn usual_database() -> Result<String, String> {
    let folder = dirs::data_dir().ok_or("This user has no data folder. Give --database sqlite:PATH.")?;
    Ok(format!("sqlite:{}", folder.join("pipsheet").join("tables.sqlite").display()))
}
