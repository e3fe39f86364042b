//! The schema is stored data. A released migration is never edited: a change is one more in the list.

use std::time::Duration;

use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::pool::Pool;
use crate::server::deadline::within;

const TIME_TO_MIGRATE: Duration = Duration::from_secs(30);

/// Each is SQL that both databases read.
const MIGRATIONS: [(&str, &str); 8] = [
    ("journal", include_str!("migrations/0001_journal.sql")),
    ("latest start", include_str!("migrations/0002_latest_start.sql")),
    ("certificates", include_str!("migrations/0003_certificates.sql")),
    ("players", include_str!("migrations/0004_players.sql")),
    ("groups", include_str!("migrations/0005_groups.sql")),
    ("notices", include_str!("migrations/0006_notices.sql")),
    ("own pace", include_str!("migrations/0007_own_pace.sql")),
    ("pictures", include_str!("migrations/0008_pictures.sql")),
];

pub async fn run(pool: &Pool) -> Result<(), String> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    let migrating = async { Ok::<_, sqlx::Error>(migrator.run(pool.lease().await?.connection()).await) };
    within(TIME_TO_MIGRATE, migrating).await.map_err(|error| error.to_string())?.map_err(|error| match error {
        MigrateError::VersionMissing(version) => format!("a newer Pipsheet has brought it to version {version}"),
        other => other.to_string(),
    })
}
