//! What the queries of a player's rows share.

use std::net::IpAddr;

use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::problem::{Outcome, PlayerProblem, ensure};
use crate::msg;
use crate::server::database::seconds_since_1970;
use crate::server::space::{Kept, MEBIBYTE};
use crate::server::state::Server;
use crate::sync::wire::{PlayerFault, Versions};

/// More rows to a statement would be no quicker.
pub const ROWS_AT_ONCE: usize = 100;
/// Its player and its stamp, in its row and in the indexes.
pub const BYTES_BESIDE_AN_ITEM: usize = 200;

/// Makes every other change of this player wait for the transaction, on any server. It must come first, so that SQLite
/// starts it as a writer. It gives the player's bytes.
pub async fn lock_player(connection: &mut AnyConnection, player: &str) -> sqlx::Result<Option<i64>> {
    let sql = "UPDATE players SET seen = $2 WHERE id = $1 AND seen > 0 RETURNING bytes";
    let bytes = query_scalar(sql).bind(player).bind(seconds_since_1970()).fetch_all(connection).await?;
    Ok(bytes.first().copied())
}

/// Whether a copy that has these bytes may grow by so many.
pub fn check_room(server: &Server, address: IpAddr, bytes: i64, growth: i64) -> Outcome<()> {
    let most = server.space.most_for_a_player;
    let fits = growth <= 0 || (bytes + growth) as u64 <= most;
    ensure(fits, PlayerFault::PlayerFull, || msg!("server-player-full", mebibytes = (most / MEBIBYTE) as u32))?;
    Ok(server.space.check_copy(address, Kept::Items, growth)?)
}

pub async fn add_bytes(connection: &mut AnyConnection, player: &str, bytes: i64) -> sqlx::Result<()> {
    let adding = query("UPDATE players SET bytes = bytes + $2 WHERE id = $1").bind(player).bind(bytes);
    adding.execute(connection).await.map(drop)
}

pub async fn head_of(connection: &mut AnyConnection, player: &str) -> sqlx::Result<Versions> {
    let found = query_as("SELECT name, number FROM writers WHERE player = $1").bind(player);
    let writers: Vec<(String, i64)> = found.fetch_all(connection).await?;
    Ok(writers.into_iter().map(|(name, number)| (name, number as u64)).collect())
}

/// A writer that is not there has written nothing.
pub fn latest(versions: &Versions, writer: &str) -> u64 {
    versions.get(writer).copied().unwrap_or(0)
}

pub fn covers(versions: &Versions, other: &Versions) -> bool {
    other.iter().all(|(writer, number)| *number <= latest(versions, writer))
}

pub fn are_level(one: &Versions, other: &Versions) -> bool {
    covers(one, other) && covers(other, one)
}

/// Reads what a user wrote, which is stored as a JSON string.
pub fn user_text(stored: &str) -> Outcome<String> {
    let damaged = |_| sqlx::Error::Decode("a player's text is no JSON string".into());
    serde_json::from_str(stored).map_err(damaged).map_err(PlayerProblem::from)
}

/// A list for a statement, with one entry for each row.
pub fn listed(rows: usize, entry: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..rows).map(entry)).join(", ")
}
