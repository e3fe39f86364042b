//! The calls under `api/`, as `docs/live-api.md` describes them.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::caller::Caller;
use super::deadline::in_time;
use super::keys::Holder;
use super::limits::{MOST_COMMAND_BYTES, locked};
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use super::stay::Stay;
use super::stream::Reader;
use super::{body, bots, calls, players};
use crate::live::{Admission, Claim, Fault, Receipt, Request, Seen, Seq};
use crate::msg;
use crate::play::{LiveCode, to_json};
use crate::rules::digits;
use crate::saves::SAVE_FILE;

type Shared = State<Arc<Server>>;
type Steps<T> = Result<Path<T>, PathRejection>;

#[derive(Deserialize)]
struct Opening {
    #[serde(default)]
    lobby: bool,
}

#[derive(Deserialize)]
struct Resumption {
    after: Option<Seq>,
    seen: Option<Seen>,
    #[serde(default)]
    brief: bool,
    #[serde(default)]
    once: bool,
}

/// What a command's body has beside its request.
#[derive(Deserialize)]
struct Position {
    seen: Option<Seen>,
}

pub fn routes(server: Arc<Server>) -> Router {
    let no_such_call = || async { Problem::new(Fault::NotFound, msg!("live-no-such-call")) };
    Router::new()
        .route("/health", get(health))
        .route("/tables", post(open_table))
        .route("/tables/{code}", get(snapshot))
        .route("/tables/{code}/seats/{seat}", post(take_seat))
        .route("/tables/{code}/commands", post(command))
        .route("/tables/{code}/events", get(events))
        .merge(players::routes())
        .fallback(no_such_call)
        .method_not_allowed_fallback(no_such_call)
        .layer(map_response(|response: Response| async { ([(header::CACHE_CONTROL, "no-store")], response) }))
        .with_state(server)
}

async fn health(State(server): Shared) -> Result<impl IntoResponse, Problem> {
    server.space.check_not_full()?;
    server.database.check().await?;
    Ok(Json(json!({ "healthy": true })))
}

async fn open_table(
    State(server): Shared,
    caller: Caller,
    opening: Result<Query<Opening>, QueryRejection>,
    body: Body,
) -> Result<(StatusCode, Json<Admission>), Problem> {
    let file = body::read(body, SAVE_FILE.most_bytes_on_disk()).await?;
    server.limits.count_new_table(caller.address)?;
    let in_lobby = opening.map_err(bad_query)?.lobby;
    let (opener, address) = (server.clone(), caller.address);
    let admission =
        to_the_end(async move { calls::open_table(&opener, address, file.as_ref(), in_lobby).await }).await?;
    players::adopt_key(&server, &caller, &admission.key).await;
    Ok((StatusCode::CREATED, Json(admission)))
}

async fn snapshot(State(server): Shared, caller: Caller, code: Steps<String>) -> Result<Response, Problem> {
    in_time(async {
        let (room, _) = visit(&server, &caller, &step(code)?).await?;
        body::json_answer(&to_json(&calls::snapshot(&server, &room, &caller).await?))
    })
    .await
}

async fn take_seat(
    State(server): Shared,
    caller: Caller,
    steps: Steps<(String, String)>,
    body: Body,
) -> Result<Json<Admission>, Problem> {
    let ((code, seat), body) = (step(steps)?, body::read(body, MOST_COMMAND_BYTES).await?);
    let (adopter, newcomer) = (server.clone(), caller.clone());
    let seating = to_the_end(async move {
        let body = body.as_ref();
        let (room, own) = visit(&server, &caller, &code).await?;
        let claim = if body.trim_ascii().is_empty() { Ok(Claim::default()) } else { serde_json::from_slice(body) };
        let claim = claim.map_err(|_| Problem::new(Fault::Unreadable, msg!("live-body-claim")))?;
        let no_such_seat = || Problem::new(Fault::NotFound, msg!("live-no-such-call"));
        let number = if seat == "new" { None } else { Some(digits(&seat).ok_or_else(no_such_seat)?) };
        calls::take_seat(&server, &room, (&caller, own.as_ref()), number, &claim).await
    });
    let admission = seating.await?;
    players::adopt_key(&adopter, &newcomer, &admission.key).await;
    Ok(Json(admission))
}

async fn command(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    body: Body,
) -> Result<Json<Receipt>, Problem> {
    let body = body::read(body, MOST_COMMAND_BYTES).await?;
    to_the_end(async move {
        let body = body.as_ref();
        let (room, holder) = visit(&server, &caller, &step(code)?).await?;
        let Holder { key, .. } = holder.ok_or_else(Problem::unknown_key)?;
        let request = Request::read(body)?;
        let Position { seen } =
            serde_json::from_slice(body).map_err(|_| Problem::new(Fault::Unreadable, msg!("live-body-seen")))?;
        let played = calls::command(&server, &room, (caller.address, &key), &request, seen).await;
        bots::wake(&server, &room);
        Ok(Json(Receipt { seq: played? }))
    })
    .await
}

async fn events(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    resumption: Result<Query<Resumption>, QueryRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    in_time(async {
        let (room, holder) = visit(&server, &caller, &step(code)?).await?;
        if caller.credential.is_some() && holder.is_none() {
            return Err(Problem::unknown_key());
        }
        let last_event = headers.get("last-event-id").and_then(|id| digits(id.to_str().ok()?));
        let Query(Resumption { after, seen, brief, once }) = resumption.map_err(bad_query)?;
        let after = last_event.or(after).or(seen.map(|seen| seen.seq)).unwrap_or(0);
        let mut reader = Reader::new(server.clone(), room.clone(), after);
        if !once {
            let permit = server.limits.open_stream(caller.address)?;
            let stay = Stay::begin(server.clone(), room.clone(), holder.map(|holder| holder.phone), brief);
            reader.follow(stay, permit);
        }
        // From here on the room has a stream, so it follows the other servers. This covers the moment before.
        room.current(&server.database).await?.check_history(seen)?;
        bots::wake(&server, &room);
        Ok(([("x-accel-buffering", "no")], Sse::new(reader.events()).into_response().map(body::stream_answer)))
    })
    .await
}

/// Finds a table, and the caller's phone if it has the right to one. Someone who is guessing codes learns nothing of any.
async fn visit(server: &Arc<Server>, caller: &Caller, code: &str) -> Result<(Arc<Room>, Option<Holder>), Problem> {
    let found = async {
        let room = server.rooms.enter(code.parse::<LiveCode>().map_err(|_| Problem::no_such_table())?);
        let was_unloaded = !room.is_loaded();
        *locked(&room.last_caller) = caller.address;
        let named = room.holder(&server.database, caller.credential.as_ref()).await?;
        if was_unloaded {
            bots::wake(server, &room);
        }
        match named {
            Some(holder) if players::may_act_as(&server.database, caller, &holder).await? => Ok((room, Some(holder))),
            _ => Ok::<_, Problem>((room, None)),
        }
    };
    let found = found.await;
    if !matches!(found, Ok((_, Some(_)))) {
        server.limits.check_not_guessing(caller.address)?;
    }
    if found.as_ref().is_err_and(|problem| problem.fault == Fault::NotFound) {
        server.limits.table_codes.count_wrong(caller.address);
    }
    found
}

/// Does a call that writes, with one deadline for all its waits. A caller that hangs up must not stop a record halfway
/// between the database and the streams.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(in_time(work)).await.map_err(Problem::unavailable)?
}

fn step<T>(steps: Steps<T>) -> Result<T, Problem> {
    steps.map(|Path(steps)| steps).map_err(|_| Problem::no_such_table())
}

fn bad_query(_: QueryRejection) -> Problem {
    Problem::new(Fault::Unreadable, msg!("live-bad-query"))
}
