//! A player's seats. They own the hashes of keys and not tables, so a rematch, which has the same keys, is theirs too.

use std::net::IpAddr;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, query, query_as, query_scalar};

use super::devices::Known;
use super::problem::{Outcome, ensure};
use super::rows::{ROWS_AT_ONCE, add_bytes, listed};
use crate::live::PhoneId;
use crate::msg;
use crate::server::caller::Caller;
use crate::server::database::Database;
use crate::server::deadline::in_time;
use crate::server::keys::{Credential, Hashed, Holder};
use crate::server::space::Kept;
use crate::server::state::Server;
use crate::sync::wire::PlayerFault;

const MOST_KEYS: i64 = 50_000;
/// Its row, and its place in the index.
const BYTES_OF_A_KEY: i64 = 300;

/// Whether the caller may be the phone that its credential names.
pub async fn may_act_as(database: &Database, caller: &Caller, holder: &Holder) -> sqlx::Result<bool> {
    let has_key = matches!(caller.credential, Some(Credential::Key(_)));
    if has_key && !is_revoked(database, &holder.key).await? {
        return Ok(true);
    }
    Ok(!phones_owned(database, caller, std::slice::from_ref(holder)).await?.is_empty())
}

/// Whether a device that brought this key has been unlinked by another.
pub async fn is_revoked(database: &Database, key: &Hashed) -> sqlx::Result<bool> {
    if !database.suspects.include(key.as_str()) {
        return Ok(false);
    }
    let sql = "SELECT is_revoked FROM table_keys WHERE hash = $1 AND is_revoked = 1 LIMIT 1";
    let found: Vec<(i64,)> = database.pool.fetch(query_as(sql).bind(key.as_str())).await?;
    Ok(!found.is_empty())
}

/// Those that are the calling device's player's, in order.
pub async fn phones_owned(database: &Database, caller: &Caller, holders: &[Holder]) -> sqlx::Result<Vec<PhoneId>> {
    let Some(secret) = caller.device_secret().map(Hashed::of) else { return Ok(Vec::new()) };
    let mut phones = Vec::new();
    for holders in holders.chunks(ROWS_AT_ONCE) {
        let sql = format!(
            "SELECT hash FROM table_keys WHERE player = (SELECT player FROM devices WHERE secret_hash = $1)
            AND hash IN ({})",
            listed(holders.len(), |row| format!("${}", row + 2))
        );
        let asking = query_as(AssertSqlSafe(sql)).bind(secret.as_str());
        let asking = holders.iter().fold(asking, |asking, holder| asking.bind(holder.key.as_str()));
        let owned: Vec<(String,)> = database.pool.fetch(asking).await?;
        let is_owned = |holder: &&Holder| owned.iter().any(|(hash,)| hash == holder.key.as_str());
        phones.extend(holders.iter().filter(is_owned).map(|holder| holder.phone));
    }
    phones.sort();
    Ok(phones)
}

/// Gives a key that the caller has just got to its player, if its copy is on or the player has a group or notices. The
/// seat is taken whatever comes of this, and the device brings the key again in an exchange.
pub async fn adopt_key(server: &Server, caller: &Caller, key: &str) {
    let is_on = caller.cookies.as_ref().is_some_and(|cookies| !cookies.is_off);
    let adopting = async {
        match Known::find(&server.database, caller.device_secret().filter(|_| !key.is_empty())).await? {
            Some(device) if is_on || device.is_member || device.has_notices => {
                add_keys(server, caller.address, &device, &[Hashed::of(key)]).await
            }
            _ => Ok(()),
        }
    };
    in_time(adopting).await.ok();
}

/// A revoked key is passed over.
pub async fn add_keys(server: &Server, address: IpAddr, device: &Known, keys: &[Hashed]) -> Outcome<()> {
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    device.lock(&mut transaction).await?;
    let mut added = 0;
    for keys in keys.chunks(ROWS_AT_ONCE) {
        let sql = format!(
            "INSERT INTO table_keys SELECT $1, column1, $2, 0 FROM (VALUES {}) AS brought
            WHERE NOT EXISTS (SELECT 1 FROM table_keys WHERE hash = column1 AND is_revoked = 1) ON CONFLICT DO NOTHING",
            listed(keys.len(), |row| format!("(${})", row + 3))
        );
        let adding = query(AssertSqlSafe(sql)).bind(&*device.player).bind(&*device.id);
        let adding = keys.iter().fold(adding, |adding, key| adding.bind(key.as_str()));
        added += adding.execute(&mut *transaction).await?.rows_affected();
    }
    if added == 0 {
        return Ok(transaction.rollback().await?);
    }
    let bytes = account_for(server, &mut transaction, (address, &device.player), added).await?;
    transaction.commit().await?;
    server.space.count_copy(address, bytes);
    Ok(())
}

/// Gives all the keys of a device's player to the player whom it joins under a new id, and says how many were new.
pub async fn copy_keys(connection: &mut AnyConnection, from: &Known, (player, id): (&str, &str)) -> sqlx::Result<u64> {
    let sql = "INSERT INTO table_keys SELECT $3, hash, CASE WHEN device = $2 THEN $4 ELSE device END, is_revoked
        FROM table_keys WHERE player = $1 ON CONFLICT DO NOTHING";
    let copying = query(sql).bind(&*from.player).bind(&*from.id).bind(player).bind(id);
    Ok(copying.execute(connection).await?.rows_affected())
}

/// Holds keys that have just been added against their limits, and gives their bytes. A full copy still takes keys.
pub async fn account_for(
    server: &Server,
    connection: &mut AnyConnection,
    (address, player): (IpAddr, &str),
    added: u64,
) -> Outcome<i64> {
    let counting = query_scalar("SELECT COUNT(*) FROM table_keys WHERE player = $1").bind(player);
    let (keys, bytes): (i64, _) = (counting.fetch_one(&mut *connection).await?, added as i64 * BYTES_OF_A_KEY);
    ensure(keys <= MOST_KEYS, PlayerFault::PlayerFull, || msg!("server-too-many-seats"))?;
    server.space.check_copy(address, Kept::Keys, bytes)?;
    add_bytes(connection, player, bytes).await?;
    Ok(bytes)
}
