//! The pictures that a table's game is played on. Its players bring them, and anyone with its code can fetch them.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::caller::Caller;
use super::deadline::in_time;
use super::kept_pictures::{content, ids_at, store};
use super::picture;
use super::problem::Problem;
use super::state::Server;
use super::visit::visit;
use crate::rules::require;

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
        picture::answer(content(&server, room.code, &id).await?)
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
