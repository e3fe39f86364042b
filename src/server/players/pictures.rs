//! The pictures that a player's sheets and games name. They count as part of the copy, and only its devices get them.

use std::net::IpAddr;
use std::time::Duration;

use axum::response::Response;
use sqlx::{AssertSqlSafe, Connection, query, query_as, query_scalar};

use super::devices::Known;
use super::problem::Outcome;
use super::rows::{add_bytes, check_room};
use crate::rules::ScanId;
use crate::server::database::{Database, TIME_TO_SCAN, bytes_of_row, seconds_since_1970, time_before};
use crate::server::deadline::in_time;
use crate::server::picture;
use crate::server::state::Server;

/// A picture may come before the item that names it.
const TIME_TO_BE_NAMED: Duration = Duration::from_secs(3600);
const IS_UNNAMED: &str = "NOT EXISTS (SELECT 1 FROM items
    WHERE items.player = player_pictures.player AND items.content LIKE '%' || player_pictures.id || '%')";

pub async fn list(database: &Database, device: &Known) -> Outcome<Vec<String>> {
    let listing = query_as("SELECT id FROM player_pictures WHERE player = $1 ORDER BY id").bind(&*device.player);
    Ok(database.pool.fetch(listing).await?.into_iter().map(|(id,)| id).collect())
}

pub async fn fetch(database: &Database, device: &Known, id: &ScanId) -> Outcome<Response> {
    let reading = query_as("SELECT content FROM player_pictures WHERE player = $1 AND id = $2");
    Ok(picture::answer(database.pool.fetch(reading.bind(&*device.player).bind(id.as_str())).await?.pop())?)
}

pub async fn store(server: &Server, (address, device): (IpAddr, &Known), id: &ScanId, content: &str) -> Outcome<()> {
    let (player, bytes) = (&*device.player, bytes_of_row(&[&device.player, id.as_str(), content]) as i64);
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    let held = device.lock(&mut transaction).await?;
    let storing = query("INSERT INTO player_pictures VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING");
    let storing = storing.bind(player).bind(id.as_str()).bind(seconds_since_1970()).bind(bytes).bind(content);
    let growth = bytes * storing.execute(&mut *transaction).await?.rows_affected() as i64;
    check_room(server, address, held, growth)?;
    add_bytes(&mut transaction, player, growth).await?;
    transaction.commit().await?;
    server.space.count_copy(address, growth);
    Ok(())
}

/// Deletes those that none of their player's items names any more.
pub async fn remove_unnamed_pictures(server: &Server) -> sqlx::Result<()> {
    let finding = format!("SELECT DISTINCT player FROM player_pictures WHERE written < $1 AND {IS_UNNAMED}");
    let finding = query_as(AssertSqlSafe(finding)).bind(time_before(TIME_TO_BE_NAMED));
    for (player,) in server.database.pool.fetch_within::<(String,)>(TIME_TO_SCAN, finding).await? {
        in_time(remove_unnamed_of(server, &player)).await?;
    }
    Ok(())
}

async fn remove_unnamed_of(server: &Server, player: &str) -> sqlx::Result<()> {
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    // It locks the player's row, and unlike `lock_player` does not count as seeing them.
    add_bytes(&mut transaction, player, 0).await?;
    let sql =
        format!("DELETE FROM player_pictures WHERE player = $1 AND written < $2 AND {IS_UNNAMED} RETURNING bytes");
    let deleting = query_scalar(AssertSqlSafe(sql)).bind(player).bind(time_before(TIME_TO_BE_NAMED));
    let freed: Vec<i64> = deleting.fetch_all(&mut *transaction).await?;
    add_bytes(&mut transaction, player, -freed.iter().sum::<i64>()).await?;
    transaction.commit().await
}
