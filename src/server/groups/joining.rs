//! Making a group, listing a player's, and joining one by its link.

use sqlx::{AnyConnection, Connection, query_as, query_scalar};

use crate::groups::wire::{Founding, Joining, Listed, MOST_GROUPS, MOST_MEMBERS};
use crate::live::Fault;
use crate::msg;
use crate::play::to_json;
use crate::rules::{require, told_apart};
use crate::server::caller::Caller;
use crate::server::keys::{Hashed, is_token, random_token};
use crate::server::members::membership::{Keyed, lock_group, members_of, no_such_group, run, sound_name, stored};
use crate::server::players::{Known, lock_player};
use crate::server::problem::Problem;
use crate::server::state::Server;

/// For a group's or a member's rows, with their indexes.
const BYTES_OF_A_ROW: u64 = 1_000;

pub async fn list(server: &Server, caller: &Caller) -> Result<Vec<Listed>, Problem> {
    let Some(device) = Known::find(&server.database, caller.device_secret()).await? else { return Ok(Vec::new()) };
    let sql = "SELECT id, name, (SELECT COUNT(*) FROM members WHERE group_id = id) FROM player_groups
        WHERE id IN (SELECT group_id FROM members WHERE player = $1) ORDER BY name, id";
    let listed = |(id, name, members): (String, String, i64)| {
        Ok(Listed { id: Some(id), name: stored(&name)?, members: members as usize })
    };
    server.database.pool.fetch(query_as(sql).bind(device.player)).await?.into_iter().map(listed).collect()
}

pub async fn found(server: &Server, caller: &Caller, founding: &Founding) -> Result<Listed, Problem> {
    let (name, own_name) = (sound_name(&founding.name)?, sound_name(&founding.your_name)?);
    let Known { player, .. } = Known::of_caller(&server.database, caller).await?;
    server.limits.count_new_table(caller.address)?;
    server.space.take_for_new_table(caller.address, 2 * BYTES_OF_A_ROW)?;
    let (id, link) = (random_token()?, random_token()?);
    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    lock_player(&mut transaction, &player).await?.ok_or_else(Problem::unknown_device)?;
    run(
        &mut transaction,
        &["INSERT INTO player_groups VALUES ($1, $2, $3, $4)"],
        &[&id, &to_json(&name), &link, &player],
    )
    .await?;
    add_member(&mut transaction, &id, &player, &own_name).await?;
    transaction.commit().await?;
    server.space.count_stored(2 * BYTES_OF_A_ROW);
    Ok(Listed { id: Some(id), name, members: 1 })
}

/// Joining again changes nothing.
pub async fn join(server: &Server, caller: &Caller, Joining { link, your_name }: &Joining) -> Result<Listed, Problem> {
    require(is_token(link), no_such_group())?;
    let player = Known::find(&server.database, caller.device_secret()).await?.map(|device| device.player);
    let (id, listed) = invited(server.database.pool.lease().await?.connection(), link, player.as_deref()).await?;
    let (None, Some(name)) = (&listed.id, your_name) else { return Ok(listed) };
    let (name, player) = (sound_name(name)?, player.ok_or_else(Problem::unknown_device)?);
    server.space.check_play(caller.address)?;

    let mut lease = server.database.pool.lease_to_write_a_copy().await?;
    let mut transaction = lease.connection().begin().await?;
    lock_player(&mut transaction, &player).await?.ok_or_else(Problem::unknown_device)?;
    lock_group(&mut transaction, &id).await?;
    // The link may have been replaced meanwhile, or this call sent twice.
    let (_, mut listed) = invited(&mut transaction, link, Some(&player)).await?;
    if listed.id.is_none() {
        add_member(&mut transaction, &id, &player, &name).await?;
        listed.members += 1;
    }
    transaction.commit().await?;
    server.space.count_play(caller.address, BYTES_OF_A_ROW);
    Ok(Listed { id: Some(id), ..listed })
}

/// The id of the link's group, and what this player may be told of it.
async fn invited(
    connection: &mut AnyConnection,
    link: &str,
    player: Option<&str>,
) -> Result<(String, Listed), Problem> {
    let sql = "SELECT id, name, (SELECT COUNT(*) FROM members WHERE group_id = id),
        (SELECT COUNT(*) FROM members WHERE group_id = id AND player = $2),
        (SELECT COUNT(*) FROM barred WHERE group_id = id AND player = $2) FROM player_groups WHERE link = $1";
    let found = query_as(sql).bind(link).bind(player.unwrap_or_default()).fetch_optional(connection).await?;
    let (id, name, members, own, barred): (String, String, i64, i64, i64) = found.ok_or_else(no_such_group)?;
    require(own > 0 || barred == 0, Problem::new(Fault::Removed, msg!("server-removed")))?;
    Ok((id.clone(), Listed { id: (own > 0).then_some(id), name: stored(&name)?, members: members as usize }))
}

async fn add_member(connection: &mut AnyConnection, group: &str, player: &str, name: &str) -> Result<(), Problem> {
    let counting = query_scalar("SELECT COUNT(*) FROM members WHERE player = $1").bind(player);
    let groups: i64 = counting.fetch_one(&mut *connection).await?;
    let too_many = Problem::new(Fault::TooManyGroups, msg!("server-too-many-groups", most = MOST_GROUPS));
    require((groups as usize) < MOST_GROUPS, too_many)?;
    let others = members_of(connection, group).await?;
    let full = Problem::new(Fault::TooManyMembers, msg!("server-too-many-members", most = MOST_MEMBERS));
    require(others.len() < MOST_MEMBERS, full)?;

    let (name, key) = (to_json(&apart_from(&others, name)), Hashed::of(&random_token()?));
    let adding =
        "INSERT INTO members SELECT $1, $2, $3, $4, COALESCE(MAX(joined), 0) + 1 FROM members WHERE group_id = $1";
    run(connection, &[adding], &[group, player, &name, key.as_str()]).await?;
    Ok(run(connection, &["INSERT INTO table_keys VALUES ($1, $2, '', 0)"], &[player, key.as_str()]).await?)
}

/// With a number after it, if one of the others has it.
pub fn apart_from(others: &[Keyed], name: &str) -> String {
    let names = others.iter().map(|other| other.member.name.clone()).chain([name.to_owned()]);
    told_apart(names.collect(), &|_| false).pop().unwrap_or_default()
}
