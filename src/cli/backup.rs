use std::path::PathBuf;

use serde_json::json;

use super::Report;
use super::serve::usual_database;
use crate::server::{Address, Backup, back_up};

#[derive(clap::Args)]
pub struct Arguments {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    /// sqlite:PATH [default: the file that `serve` keeps in your data folder]
    #[arg(long, value_name = "URL", env = "PIPSHEET_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

pub fn run(Arguments { file, database }: Arguments) -> Result<Report, String> {
    let address = database.map_or_else(usual_database, Ok)?.parse();
    let Address::Sqlite(database) = address.map_err(|why| format!("Cannot open the database: {why}"))? else {
        return Err("This command copies only SQLite. Back up PostgreSQL with pg_dump.".to_owned());
    };
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("Cannot start: {error}"))?;
    let Backup { tables, players, bytes } = runtime.block_on(async {
        tokio::select! {
            backup = back_up(&database, &file) => backup,
            Ok(()) = tokio::signal::ctrl_c() => Err("Interrupted, so no copy was made.".to_owned()),
        }
    })?;
    let (database, file) = (database.display().to_string(), file.display().to_string());
    let counted = |count: i64, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let contents = format!("{} and {}", counted(tables, "table"), counted(players, "player"));
    Ok(Report {
        readable: format!("Copied {contents} from {database} to {file} ({bytes} bytes)."),
        json: json!({ "database": database, "output": file, "tables": tables, "players": players, "bytes": bytes }),
    })
}
