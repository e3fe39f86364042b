//! Members at their group's tables: which tables those are, who is let in, and whose the keys are.

use std::time::Duration;

use sqlx::{AnyConnection, query, query_as};

use super::membership::{Keyed, stored};
use crate::groups::wire::Member;
use crate::live::PhoneId;
use crate::play::LiveCode;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::database::{Database, seconds_since_1970, time_before};
use crate::server::folded::Folded;
use crate::server::keys::{Hashed, Holder};
use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::Server;

const HOST_IS_GONE_AFTER: Duration = Duration::from_secs(7 * 86_400);
const TIME_BETWEEN_SIGHTINGS: Duration = Duration::from_secs(3600);

/// Puts a rematch on the list of the group that its game was played in.
pub async fn enlist(database: &Database, rematch: LiveCode, after: LiveCode) -> sqlx::Result<()> {
    let asking = query_as("SELECT group_id FROM group_tables WHERE code = $1 AND state <> 'dropped'");
    match database.pool.fetch::<(String,)>(asking.bind(after.to_string())).await?.pop() {
        Some((group,)) => add_table(database.pool.lease_to_write().await?.connection(), &group, rematch).await,
        None => Ok(()),
    }
}

pub async fn add_table(connection: &mut AnyConnection, group: &str, code: LiveCode) -> sqlx::Result<()> {
    let sql = "INSERT INTO group_tables SELECT $1, id, $3, 'open', 0, $3, 0 FROM player_groups WHERE id = $2";
    query(sql).bind(code.to_string()).bind(group).bind(seconds_since_1970()).execute(connection).await.map(drop)
}

/// Once a member has been removed, the code that they know lets in only members, and guests who have a place already.
pub async fn admit(server: &Server, room: &Room, caller: &Caller, holder: Option<&Holder>) -> Result<(), Problem> {
    let (database, code) = (&server.database, room.code.to_string());
    let asking = query_as("SELECT is_sealed, host_seen FROM group_tables WHERE code = $1").bind(&*code);
    let Some((is_sealed, host_seen)) = database.pool.fetch::<(i64, i64)>(asking).await?.pop() else { return Ok(()) };
    let arrangement = room.current(database).await?.table.arrangement();
    let is_host = holder.is_some_and(|holder| holder.phone == arrangement.host);
    if is_host && host_seen < time_before(TIME_BETWEEN_SIGHTINGS) {
        let noting = query("UPDATE group_tables SET host_seen = $2 WHERE code = $1");
        // A database that cannot be written can still be read.
        database.pool.execute(noting.bind(&*code).bind(seconds_since_1970())).await.ok();
    }
    let has_place = is_host || holder.is_some_and(|holder| arrangement.is_seated(holder.phone));
    let is_let_in = is_sealed == 0 || has_place || member_at(database, room.code, caller).await?.is_some();
    require(is_let_in, Problem::no_such_table())
}

/// The caller, if this is a table of one of their groups.
pub async fn member_at(database: &Database, code: LiveCode, caller: &Caller) -> sqlx::Result<Option<Keyed>> {
    let Some(secret) = caller.device_secret().map(Hashed::of) else { return Ok(None) };
    let sql = "SELECT members.player, members.name, key_hash FROM group_tables
        JOIN members ON members.group_id = group_tables.group_id JOIN devices ON devices.player = members.player
        WHERE code = $1 AND secret_hash = $2";
    let keyed = |(id, name, key): (String, String, String)| {
        Ok(Keyed { member: Member { id, name: stored(&name)? }, key: Hashed::from_stored(key) })
    };
    database.pool.fetch(query_as(sql).bind(code.to_string()).bind(secret.as_str())).await?.pop().map(keyed).transpose()
}

/// Whether the host has stayed away for a week. `None` if the table is no group's any more.
pub async fn has_host_left(database: &Database, code: LiveCode) -> sqlx::Result<Option<bool>> {
    let asking = query_as("SELECT host_seen FROM group_tables WHERE code = $1").bind(code.to_string());
    Ok(database.pool.fetch::<(i64,)>(asking).await?.pop().map(|(seen,)| seen < time_before(HOST_IS_GONE_AFTER)))
}

/// Each phone with a place at the table that is a member's, and that member.
pub async fn owners_of_keys(database: &Database, group: &str, folded: &Folded) -> sqlx::Result<Vec<(PhoneId, String)>> {
    let (arrangement, mut owners) = (folded.table.arrangement(), Vec::new());
    let has_place = |holder: &Holder| arrangement.is_seated(holder.phone) || arrangement.host == holder.phone;
    for Holder { phone, key } in Vec::from_iter(folded.secrets.holders().filter(has_place)) {
        let sql = "SELECT members.player FROM table_keys JOIN members ON members.player = table_keys.player
            WHERE hash = $1 AND group_id = $2 ORDER BY CASE key_hash WHEN $1 THEN 0 ELSE joined END LIMIT 1";
        let owner = database.pool.fetch(query_as(sql).bind(key.as_str()).bind(group)).await?.pop();
        owners.extend(owner.map(|(player,)| (phone, player)));
    }
    Ok(owners)
}
