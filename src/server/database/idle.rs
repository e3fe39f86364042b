//! Finding and deleting the tables that nobody plays at any more.

use std::time::Duration;

use sqlx::{Connection, query, query_as};

use super::{Database, TIME_TO_SCAN, time_before};
use crate::play::LiveCode;
use crate::server::deadline::in_time;

/// The least that a group's unfinished table is kept for.
const HALF_A_YEAR: Duration = Duration::from_secs(183 * 86_400);

impl Database {
    /// The tables that have had no record for so long, on any of their sheets either. Each comes with whether it is a
    /// group's.
    pub async fn idle_tables(&self, idle: Duration) -> sqlx::Result<Vec<(LiveCode, bool)>> {
        let sql = "SELECT idle.code, CAST(CASE WHEN state IS NULL THEN 0 ELSE 1 END AS BIGINT) FROM (
                SELECT COALESCE(pace_sheets.code, journals.code) AS code, MAX(written) AS written
                FROM (SELECT code, MAX(written) AS written FROM journal GROUP BY code) AS journals
                LEFT JOIN pace_sheets ON sheet = journals.code GROUP BY 1
            ) AS idle LEFT JOIN group_tables ON group_tables.code = idle.code
            WHERE written < $1 AND (state IS NULL OR state <> 'open' OR written < $2)";
        let found = query_as(sql).bind(time_before(idle)).bind(time_before(HALF_A_YEAR));
        let codes: Vec<(String, i64)> = self.pool.fetch_within(TIME_TO_SCAN, found).await?;
        Ok(codes.iter().filter_map(|(code, groups)| Some((code.parse().ok()?, *groups > 0))).collect())
    }

    /// A group keeps its result.
    pub async fn delete_if_idle(&self, code: LiveCode, idle: Duration) -> sqlx::Result<()> {
        let code = code.to_string();
        let deleting =
            "WITH own AS (SELECT CAST($1 AS TEXT) AS code UNION SELECT sheet FROM pace_sheets WHERE code = $1)
            DELETE FROM journal WHERE code IN (SELECT code FROM own)
            AND (SELECT MAX(written) FROM journal WHERE code IN (SELECT code FROM own)) < $2";
        in_time(async {
            let mut lease = self.pool.lease_to_write().await?;
            let mut transaction = lease.connection().begin().await?;
            if query(deleting).bind(&*code).bind(time_before(idle)).execute(&mut *transaction).await?.rows_affected()
                > 0
            {
                for sql in [
                    "DELETE FROM refusals WHERE code = $1 OR code IN (SELECT sheet FROM pace_sheets WHERE code = $1)",
                    "DELETE FROM pace_sheets WHERE code = $1",
                    "DELETE FROM pace_rolls WHERE code = $1",
                    "DELETE FROM table_pictures WHERE code = $1",
                    "DELETE FROM notices_sent WHERE code = $1",
                    "DELETE FROM group_tables WHERE code = $1",
                ] {
                    query(sql).bind(&*code).execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await
        })
        .await
    }
}
