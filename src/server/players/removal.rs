//! Removing a player. One commit ends all access, and the items then go a few at a time, so that tables need not wait.

use std::time::Duration;

use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::devices::Known;
use super::problem::Outcome;
use crate::server::database::{TIME_TO_SCAN, time_before};
use crate::server::deadline::in_time;
use crate::server::members;
use crate::server::state::Server;

/// For a player who has never stored anything, and has no seat, group or notices.
const KEPT_EMPTY_FOR: Duration = Duration::from_secs(7 * 86_400);

pub async fn remove_own(server: &Server, device: &Known) -> Outcome<()> {
    in_time(async {
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        device.lock(&mut transaction).await?;
        shut(&mut transaction, &device.player).await?;
        Outcome::Ok(transaction.commit().await?)
    })
    .await?;
    Ok(erase(server, &device.player).await?)
}

/// It also finishes any removal that was cut short.
pub async fn remove_unseen(server: &Server, unseen: Duration) -> sqlx::Result<()> {
    let sql = "SELECT id, seen FROM players WHERE seen = 0 OR seen < $1 OR (seen < $2
        AND NOT EXISTS (SELECT 1 FROM writers WHERE player = id)
        AND NOT EXISTS (SELECT 1 FROM table_keys WHERE player = id)
        AND NOT EXISTS (SELECT 1 FROM devices JOIN subscriptions ON device = devices.id WHERE player = players.id))";
    let finding = query_as(sql).bind(time_before(unseen)).bind(time_before(KEPT_EMPTY_FOR));
    let players: Vec<(String, i64)> = server.database.pool.fetch_within(TIME_TO_SCAN, finding).await?;
    for (player, seen) in players {
        if in_time(shut_unless_seen_since(server, &player, seen)).await? {
            erase(server, &player).await?;
        }
    }
    // Those of devices that have been unlinked count for nothing already.
    server.database.pool.execute(query("DELETE FROM subscriptions WHERE device NOT IN (SELECT id FROM devices)")).await
}

async fn shut_unless_seen_since(server: &Server, player: &str, seen: i64) -> sqlx::Result<bool> {
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    let locking = query("UPDATE players SET seen = 0 WHERE id = $1 AND seen = $2").bind(player).bind(seen);
    let is_unseen = locking.execute(&mut *transaction).await?.rows_affected() > 0;
    if is_unseen {
        shut(&mut transaction, player).await?;
    }
    transaction.commit().await.map(|()| is_unseen)
}

/// Takes all but the items from a locked player, and marks them for `erase`.
pub async fn shut(connection: &mut AnyConnection, player: &str) -> sqlx::Result<()> {
    for sql in [
        "UPDATE players SET seen = 0 WHERE id = $1",
        "DELETE FROM subscriptions WHERE device IN (SELECT id FROM devices WHERE player = $1)",
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM writers WHERE player = $1",
        "DELETE FROM table_keys WHERE player = $1",
    ] {
        query(sql).bind(player).execute(&mut *connection).await?;
    }
    members::leave_all(connection, player).await
}

pub async fn erase(server: &Server, player: &str) -> sqlx::Result<()> {
    while !in_time(erase_some(server, player)).await? {}
    Ok(())
}

/// Says whether the player has gone.
async fn erase_some(server: &Server, player: &str) -> sqlx::Result<bool> {
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    for sql in [
        "DELETE FROM items WHERE player = $1 AND key IN (SELECT key FROM items WHERE player = $1 LIMIT 500)",
        "DELETE FROM player_pictures WHERE player = $1 AND id IN (SELECT id FROM player_pictures WHERE player = $1 LIMIT 5)",
    ] {
        if query(sql).bind(player).execute(lease.connection()).await?.rows_affected() > 0 {
            return Ok(false);
        }
    }
    let erasing = query_scalar("DELETE FROM players WHERE id = $1 RETURNING bytes").bind(player);
    let freed: Vec<i64> = erasing.fetch_all(lease.connection()).await?;
    server.space.free_copy(freed.iter().sum::<i64>() as u64);
    Ok(true)
}
