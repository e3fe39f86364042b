//! The pictures that a table's game is played on. Its players bring them, and anyone with its code can fetch them.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use sqlx::{query, query_as};

use super::caller::Caller;
use super::database::bytes_of_row;
use super::deadline::in_time;
use super::picture;
use super::problem::Problem;
use super::state::Server;
use super::visit::visit;
use crate::play::LiveCode;
use crate::rules::{ScanId, require};

type Shared = State<Arc<Server>>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/tables/{code}/pictures", get(list))
        .route("/tables/{code}/pictures/{id}", get(fetch).post(bring))
}

async fn list(State(server): Shared, caller: Caller, Path(code): Path<String>) -> Result<Json<Vec<String>>, Problem> {
    in_time(async { Ok(Json(ids_at(&server, visit(&server, &caller, &code).await?.0.code).await?)) }).await
}

async fn fetch(
    State(server): Shared,
    caller: Caller,
    Path((code, id)): Path<(String, String)>,
) -> Result<Response, Problem> {
    in_time(async {
        let ((room, _), id) = (visit(&server, &caller, &code).await?, picture::id_in(&id)?);
        let reading = query_as("SELECT content FROM table_pictures WHERE code = $1 AND id = $2");
        picture::answer(server.database.pool.fetch(reading.bind(room.code.to_string()).bind(id.as_str())).await?.pop())
    })
    .await
}

/// Only a picture that the game names is taken, so a table is no place to keep others.
async fn bring(
    State(server): Shared,
    caller: Caller,
    Path((code, id)): Path<(String, String)>,
    body: Body,
) -> Result<Json<Value>, Problem> {
    let id = picture::id_in(&id)?;
    let content = picture::receive(body, &id).await?;
    in_time(async {
        let (room, holder) = visit(&server, &caller, &code).await?;
        require(holder.is_some(), Problem::unknown_key())?;
        let named = room.current(&server.database).await?.table.session().header().scan_ids();
        require(named.contains(&id), picture::no_such_picture())?;
        store(&server, caller.address, room.code, &id, &content).await.map(|()| Json(json!({})))
    })
    .await
}

pub async fn store(
    server: &Server,
    address: IpAddr,
    code: LiveCode,
    id: &ScanId,
    content: &str,
) -> Result<(), Problem> {
    if ids_at(server, code).await?.iter().any(|held| held == id.as_str()) {
        return Ok(());
    }
    let bytes = bytes_of_row(&[id.as_str(), content]);
    server.space.take_for_new_table(address, bytes)?;
    let storing = query("INSERT INTO table_pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    server.database.pool.execute(storing.bind(code.to_string()).bind(id.as_str()).bind(content)).await?;
    server.space.count_stored(bytes);
    Ok(())
}

async fn ids_at(server: &Server, code: LiveCode) -> sqlx::Result<Vec<String>> {
    let listing = query_as("SELECT id FROM table_pictures WHERE code = $1 ORDER BY id").bind(code.to_string());
    Ok(server.database.pool.fetch(listing).await?.into_iter().map(|(id,)| id).collect())
}
