//! The calls under `api/groups`, and a member's daily game.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::page::{self, Wanted};
use super::{changes, daily, joining, opening};
use crate::groups::wire::{DailyScore, Group, Listed};
use crate::live::Admission;
use crate::saves::SAVE_FILE;
use crate::server::body;
use crate::server::caller::Caller;
use crate::server::deadline::{in_time, to_the_end};
use crate::server::members::membership::{Membership, no_such_group};
use crate::server::problem::Problem;
use crate::server::state::Server;

/// A daily game's save, with its quest, is a small part of this.
const MOST_DAILY_BYTES: usize = 256 << 10;

type Shared = State<Arc<Server>>;
type Id = Result<Path<String>, PathRejection>;
type Answer<T> = Result<Json<T>, Problem>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/groups", get(list).post(found))
        .route("/groups/join", post(join))
        .route("/groups/daily", post(hand_in))
        .route("/groups/{id}", get(read).post(change))
        .route("/groups/{id}/tables", post(open_table))
}

async fn list(State(server): Shared, caller: Caller) -> Answer<Vec<Listed>> {
    in_time(joining::list(&server, &caller)).await.map(Json)
}

async fn found(State(server): Shared, caller: Caller, body: Body) -> Result<(StatusCode, Json<Listed>), Problem> {
    let founding = body::read_json(body).await?;
    Ok((StatusCode::CREATED, Json(in_time(joining::found(&server, &caller, &founding)).await?)))
}

async fn join(State(server): Shared, caller: Caller, body: Body) -> Answer<Listed> {
    let joining = body::read_json(body).await?;
    in_time(joining::join(&server, &caller, &joining)).await.map(Json)
}

async fn hand_in(State(server): Shared, caller: Caller, body: Body) -> Answer<DailyScore> {
    let file = body::read(body, MOST_DAILY_BYTES).await?;
    in_time(daily::hand_in(&server, &caller, file.as_ref())).await.map(Json)
}

async fn read(
    State(server): Shared,
    caller: Caller,
    id: Id,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Answer<Group> {
    in_time(async {
        let own = membership(&server, &caller, id).await?;
        page::read(&server, &caller, &own, wanted.map_err(|_| page::bad_query())?.0).await.map(Json)
    })
    .await
}

async fn change(State(server): Shared, caller: Caller, id: Id, body: Body) -> Answer<Value> {
    let (change, own) = (body::read_json(body).await?, membership(&server, &caller, id).await?);
    // Freeing a member's seats has a deadline for each table, and must not stop with a caller that hangs up.
    let changing = tokio::spawn(async move { changes::carry_out(&server, &caller, &own, change).await });
    changing.await.map_err(Problem::unavailable)?.map(|()| Json(json!({})))
}

async fn open_table(
    State(server): Shared,
    caller: Caller,
    id: Id,
    body: Body,
) -> Result<(StatusCode, Json<Admission>), Problem> {
    let body = body::read(body, SAVE_FILE.most_bytes_without_pictures()).await?;
    to_the_end(async move {
        let own = membership(&server, &caller, id).await?;
        Ok((StatusCode::CREATED, Json(opening::open(&server, &caller, &own, &body::parse(body.as_ref())?).await?)))
    })
    .await
}

async fn membership(server: &Server, caller: &Caller, id: Id) -> Result<Membership, Problem> {
    Membership::of(&server.database, caller, &id.map_err(|_| no_such_group())?).await
}
