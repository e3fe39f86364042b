//! Where a database is, and how each connection to it is set up.

use std::path::{Path, PathBuf, absolute};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

/// A lock is given up before the server's own deadline, so that its connection is not left waiting.
/// `FULL` loses nothing acknowledged in a power cut, though on macOS only with `fullfsync`.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 4000; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
    PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL";
/// The keepalive lets PostgreSQL free the connections of a server that has vanished. Its lock on a player goes sooner.
const POSTGRES_SETTINGS: &str =
    "SET lock_timeout = 4000; SET tcp_keepalives_idle = 60; SET idle_in_transaction_session_timeout = 10000";

pub enum Address {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.to_owned())),
            Some(("sqlite", path)) => {
                let path = absolute(Path::new(path.strip_prefix("//").unwrap_or(path)));
                path.map(Self::Sqlite).map_err(|error| error.to_string())
            }
            _ => Err("its address must be sqlite:PATH or start with postgres://".to_owned()),
        }
    }
}

impl Address {
    /// As sqlx reads it. A path is escaped whole, or Windows' `C:` would be taken for a host.
    pub fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                format!("sqlite:{}", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC))
            }
            Self::Postgres(url) => url.clone(),
        }
    }

    /// The SQL that each new connection runs.
    pub fn settings(&self) -> &'static str {
        match self {
            Self::Sqlite(_) => SQLITE_SETTINGS,
            Self::Postgres(_) => POSTGRES_SETTINGS,
        }
    }
}
