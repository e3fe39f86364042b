//! What a member, or the owner, may change about a group.

use std::sync::Arc;

use sqlx::{AnyConnection, Connection};

use super::joining::apart_from;
use super::leaving;
use super::tables::room_of;
use crate::groups::wire::Change;
use crate::play::to_json;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::deadline::in_time;
use crate::server::members::membership::{Membership, members_of, no_such_group, not_yours, run, sound_name};
use crate::server::members::{delete_group, games};
use crate::server::problem::Problem;
use crate::server::state::Server;
use crate::server::table_news;

pub async fn carry_out(server: &Arc<Server>, caller: &Caller, own: &Membership, change: Change) -> Result<(), Problem> {
    let is_tables_host = match &change {
        Change::Leave => return leaving::leave(server, caller, own).await,
        Change::Remove { member, replace_link } => {
            return leaving::remove(server, (caller, own), member, *replace_link).await;
        }
        Change::DropTable { code } => in_time(is_host_at(server, caller, code)).await?,
        _ => false,
    };
    in_time(async {
        let mut lease = server.database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        let is_owner = own.lock(&mut transaction).await?;
        match change {
            Change::CallMe { name } => rename_member(&mut transaction, own, &sound_name(&name)?).await?,
            Change::EnterGame { id, game } => games::enter(server, &mut transaction, (caller, own), &id, &game).await?,
            Change::DeleteGame { id } => games::delete(&mut transaction, own, &id, is_owner).await?,
            change if is_owner || is_tables_host => manage(&mut transaction, &own.group, change).await?,
            _ => return Err(not_yours()),
        }
        Ok(transaction.commit().await?)
    })
    .await
}

async fn manage(connection: &mut AnyConnection, group: &str, change: Change) -> Result<(), Problem> {
    let (sql, text) = match change {
        Change::ReplaceLink => return leaving::replace_link(connection, group).await,
        Change::Delete => return Ok(delete_group(connection, group).await?),
        Change::Rename { name } => ("UPDATE player_groups SET name = $2 WHERE id = $1", to_json(&sound_name(&name)?)),
        Change::HandOn { member } => {
            require(
                members_of(connection, group).await?.iter().any(|keyed| keyed.member.id == member),
                no_such_group(),
            )?;
            ("UPDATE player_groups SET owner = $2 WHERE id = $1", member)
        }
        Change::DropTable { code } => {
            ("UPDATE group_tables SET state = 'dropped' WHERE group_id = $1 AND code = $2 AND state = 'open'", code)
        }
        _ => return Err(not_yours()),
    };
    Ok(run(connection, &[sql], &[group, &text]).await?)
}

async fn rename_member(connection: &mut AnyConnection, own: &Membership, name: &str) -> sqlx::Result<()> {
    let mut others = members_of(connection, &own.group).await?;
    others.retain(|other| other.member.id != own.player);
    let renaming = "UPDATE members SET name = $3 WHERE group_id = $1 AND player = $2";
    run(connection, &[renaming], &[&own.group, &own.player, &to_json(&apart_from(&others, name))]).await
}

/// A table that has just ended is recorded first, so that nobody can drop a game that they have lost.
async fn is_host_at(server: &Server, caller: &Caller, code: &str) -> Result<bool, Problem> {
    let room = room_of(server, code).await?.ok_or_else(Problem::no_such_table)?;
    games::record_if_over(server, &room).await?;
    Ok(table_news::of_room(server, &room, caller, None).await?.is_host)
}
