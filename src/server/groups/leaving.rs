//! A member leaving or being removed, which frees their seats.

use std::sync::Arc;

use sqlx::{AnyConnection, Connection, query_as};

use super::tables::room_of;
use crate::live::Moment;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::calls::{MOST_TRIES, commit};
use crate::server::deadline::in_time;
use crate::server::follow_up::follow_up;
use crate::server::keys::{Secrets, is_token, random_token};
use crate::server::members::membership::{Membership, not_yours, run};
use crate::server::members::{owners_of_keys, record_if_over, take_out};
use crate::server::pace;
use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::{Server, now};

/// A finished table's seats matter only to its rematch.
const LATEST_TABLES: i64 = 50;

pub async fn leave(server: &Arc<Server>, caller: &Caller, own: &Membership) -> Result<(), Problem> {
    free_seats(server, caller, &own.group, &own.player).await?;
    in_time(async {
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        own.lock(&mut transaction).await?;
        take_out(&mut transaction, &own.group, &own.player).await?;
        Ok(transaction.commit().await?)
    })
    .await
}

/// They know the link and the codes of the tables so far, so none of those lets them in again.
pub async fn remove(
    server: &Arc<Server>,
    (caller, own): (&Caller, &Membership),
    member: &str,
    replaces_link: bool,
) -> Result<(), Problem> {
    let owner = query_as("SELECT owner FROM player_groups WHERE id = $1").bind(&*own.group);
    let is_owner = server.database.pool.fetch::<(String,)>(owner).await? == [(own.player.clone(),)];
    require(is_owner && is_token(member) && member != own.player, not_yours())?;
    free_seats(server, caller, &own.group, member).await?;
    in_time(async {
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        require(own.lock(&mut transaction).await?, not_yours())?;
        let barring = "INSERT INTO barred SELECT group_id, player FROM members WHERE group_id = $1 AND player = $2
            ON CONFLICT DO NOTHING";
        let sealing = "UPDATE group_tables SET is_sealed = 1
            WHERE group_id = $1 AND EXISTS (SELECT 1 FROM members WHERE group_id = $1 AND player = $2)";
        run(&mut transaction, &[barring, sealing], &[&own.group, member]).await?;
        take_out(&mut transaction, &own.group, member).await?;
        if replaces_link {
            replace_link(&mut transaction, &own.group).await?;
        }
        Ok(transaction.commit().await?)
    })
    .await
}

/// Whoever is given the new one is welcome, even if they were removed.
pub async fn replace_link(connection: &mut AnyConnection, group: &str) -> Result<(), Problem> {
    run(connection, &["UPDATE player_groups SET link = $2 WHERE id = $1"], &[group, &random_token()?]).await?;
    Ok(run(connection, &["DELETE FROM barred WHERE group_id = $1"], &[group]).await?)
}

/// It comes before they are taken out, so that a call which fails halfway can be made again.
async fn free_seats(server: &Arc<Server>, caller: &Caller, group: &str, player: &str) -> Result<(), Problem> {
    let sql = "SELECT code FROM group_tables WHERE group_id = $1 AND EXISTS
        (SELECT 1 FROM members WHERE group_id = $1 AND player = $2)
        ORDER BY CASE state WHEN 'open' THEN 0 ELSE 1 END, opened DESC LIMIT $3";
    let codes: Vec<(String,)> =
        server.database.pool.fetch(query_as(sql).bind(group).bind(player).bind(LATEST_TABLES)).await?;
    for (code,) in codes {
        let freeing = async {
            let Some(room) = room_of(server, &code).await? else { return Ok(()) };
            record_if_over(server, &room).await?;
            release(server, caller, &room, (group, player)).await?;
            pace::settle(server, &room, caller.address).await.map(|()| follow_up(server, &room))
        };
        in_time(freeing).await?;
    }
    Ok(())
}

async fn release(server: &Server, caller: &Caller, room: &Room, (group, player): (&str, &str)) -> Result<(), Problem> {
    for _ in 0..MOST_TRIES {
        let mut folded = room.current(&server.database).await?;
        let owners = owners_of_keys(&server.database, group, &folded).await?;
        let phones = Vec::from_iter(owners.into_iter().filter(|(_, owner)| owner == player).map(|(phone, _)| phone));
        let Some(record) = folded.table.release(&phones, &Moment { at: now(), ..Moment::default() }) else {
            return Ok(());
        };
        commit(server, room, caller.address, &mut folded, &record, Secrets::default()).await?;
    }
    Err(Problem::unavailable("a table is too busy"))
}
