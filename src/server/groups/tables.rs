//! Listing the tables of a group, and those of a device with all its player's groups.

use std::sync::Arc;

use sqlx::query_as;

use super::joining;
use crate::groups::wire::{KnownTable, Listed, MOST_ASKED_TABLES, TableNews};
use crate::live::Fault;
use crate::msg;
use crate::play::LiveCode;
use crate::rules::require;
use crate::server::caller::Caller;
use crate::server::keys::Credential;
use crate::server::members::record_if_over;
use crate::server::problem::Problem;
use crate::server::room::Room;
use crate::server::state::Server;
use crate::server::{table_news, visit};

/// Of the known tables, only those where the caller has a seat are answered for. So a guessed code tells nothing.
pub async fn news_for_device(
    server: &Arc<Server>,
    caller: &Caller,
    known: Vec<KnownTable>,
) -> Result<Vec<TableNews>, Problem> {
    let too_many = Problem::new(Fault::TooLarge, msg!("server-too-many-asked", most = MOST_ASKED_TABLES));
    require(known.len() <= MOST_ASKED_TABLES, too_many)?;
    let mut all = tables_of_player(server, caller).await?;
    for KnownTable { code, key } in known {
        let caller = Caller { credential: key.map(Credential::Key), ..caller.clone() };
        let news = match visit::find(server, &caller, &code).await {
            Ok((room, holder)) => {
                table_news::of_room(server, &room, &caller, holder.map(|holder| holder.phone)).await?
            }
            Err(problem) if problem.fault == Fault::NotFound => continue,
            Err(problem) => return Err(problem),
        };
        match all.iter_mut().find(|listed| listed.code == news.code) {
            _ if news.yours.is_none() => {}
            Some(listed) => *listed = TableNews { group: listed.group.take(), ..news },
            None => all.push(news),
        }
    }
    Ok(all)
}

/// The unfinished tables of all the caller's groups.
async fn tables_of_player(server: &Server, caller: &Caller) -> Result<Vec<TableNews>, Problem> {
    let mut all = Vec::new();
    for Listed { id, name, .. } in joining::list(server, caller).await? {
        all.extend(news_of_group(server, caller, (id.unwrap_or_default(), name)).await?);
    }
    Ok(all)
}

pub async fn news_of_group(
    server: &Server,
    caller: &Caller,
    group: (String, String),
) -> Result<Vec<TableNews>, Problem> {
    let mut all = Vec::new();
    for room in unfinished(server, &group.0).await? {
        all.push(TableNews { group: Some(group.clone()), ..table_news::of_room(server, &room, caller, None).await? });
    }
    Ok(all)
}

/// The latest first. On the way it takes the result of each table that has ended or changed, so none is ever missed.
pub async fn unfinished(server: &Server, group: &str) -> Result<Vec<Arc<Room>>, Problem> {
    let sql = "SELECT code FROM group_tables AS own WHERE group_id = $1 AND (state = 'open' OR state = 'over'
        AND EXISTS (SELECT 1 FROM journal WHERE code = own.code AND seq = own.recorded + 1)) ORDER BY opened DESC, code";
    let mut rooms = Vec::new();
    for (code,) in server.database.pool.fetch::<(String,)>(query_as(sql).bind(group)).await? {
        if let Some(room) = room_of(server, &code).await?
            && !record_if_over(server, &room).await?
        {
            rooms.push(room);
        }
    }
    Ok(rooms)
}

/// `None` if there is no such table, as after a restore.
pub async fn room_of(server: &Server, code: &str) -> Result<Option<Arc<Room>>, Problem> {
    let Ok(code) = code.parse::<LiveCode>() else { return Ok(None) };
    let room = server.rooms.enter(code);
    let loaded = room.current(&server.database).await.map(drop);
    match loaded {
        Err(problem) if problem.fault == Fault::NotFound => Ok(None),
        loaded => loaded.map(|()| Some(room)),
    }
}
