//! The calls under `api/`, as `docs/live-api.md` describes them.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::caller::Caller;
use super::deadline::{in_time, to_the_end};
use super::follow_up::follow_up;
use super::keys::Holder;
use super::limits::MOST_COMMAND_BYTES;
use super::problem::Problem;
use super::room::Room;
use super::state::Server;
use super::stay::Stay;
use super::stream::Reader;
use super::visit::{Visit, visit};
use super::{body, bots, calls, groups, notices, pace, players, signals, table_pictures};
use crate::groups::wire::TableNews;
use crate::live::{Admission, Claim, Fault, Nudge, Nudged, Receipt, Request, Seen, Seq, SheetEnding, Terms};
use crate::msg;
use crate::play::to_json;
use crate::rules::digits;
use crate::saves::SAVE_FILE;

type Shared = State<Arc<Server>>;
type Steps<T> = Result<Path<T>, PathRejection>;

#[derive(Deserialize)]
struct Opening {
    #[serde(default)]
    lobby: bool,
    #[serde(default)]
    own_pace: bool,
}

#[derive(Deserialize)]
struct Resumption {
    after: Option<Seq>,
    seen: Option<Seen>,
    #[serde(default)]
    brief: bool,
    #[serde(default)]
    once: bool,
    #[serde(default)]
    signals: bool,
}

/// What a command's body has beside its request.
#[derive(Deserialize)]
struct Position {
    seen: Option<Seen>,
}

/// Whether a call is about the table, or about the caller's own sheet at it.
const TABLE: bool = false;
const SHEET: bool = true;

pub fn routes(server: Arc<Server>) -> Router {
    let no_such_call = || async { Problem::new(Fault::NotFound, msg!("live-no-such-call")) };
    let never_cached = |mut response: Response| async {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        response
    };
    Router::new()
        .route("/health", get(health))
        .route("/tables", post(open_table))
        .route("/tables/news", post(news))
        .route("/tables/{code}", get(snapshot::<TABLE>))
        .route("/tables/{code}/seats/{seat}", post(take_seat))
        .route("/tables/{code}/commands", post(command::<TABLE>))
        .route("/tables/{code}/events", get(events::<TABLE>))
        .route("/tables/{code}/signals", post(signal))
        .route("/tables/{code}/nudges", post(nudge))
        .route("/tables/{code}/sheet", get(snapshot::<SHEET>))
        .route("/tables/{code}/sheet/commands", post(command::<SHEET>))
        .route("/tables/{code}/sheet/events", get(events::<SHEET>))
        .route("/tables/{code}/sheet/ending", get(ending))
        .merge(table_pictures::routes())
        .merge(players::routes())
        .merge(groups::routes())
        .merge(notices::routes())
        .fallback(no_such_call)
        .method_not_allowed_fallback(no_such_call)
        .layer(map_response(never_cached))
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
    let file = body::read(body, SAVE_FILE.most_bytes_without_pictures()).await?;
    server.limits.count_new_table(caller.address)?;
    let Query(Opening { lobby, own_pace }) = opening.map_err(bad_query)?;
    let (opener, address, terms) =
        (server.clone(), caller.address, Terms { in_lobby: lobby, own_pace, ..Terms::default() });
    let admission = to_the_end(async move { calls::open_table(&opener, address, file.as_ref(), &terms).await }).await?;
    players::adopt_key(&server, &caller, &admission.key).await;
    Ok((StatusCode::CREATED, Json(admission)))
}

async fn news(State(server): Shared, caller: Caller, body: Body) -> Result<Json<Vec<TableNews>>, Problem> {
    in_time(groups::news_for_device(&server, &caller, body::read_json(body).await?)).await.map(Json)
}

async fn snapshot<const IS_SHEET: bool>(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
) -> Result<Response, Problem> {
    in_time(async {
        let (room, _) = visit_journal(&server, &caller, code, IS_SHEET).await?;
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

async fn command<const IS_SHEET: bool>(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    body: Body,
) -> Result<Json<Receipt>, Problem> {
    let body = body::read(body, MOST_COMMAND_BYTES).await?;
    to_the_end(async move {
        let (body, address) = (body.as_ref(), caller.address);
        let (room, holder) = visit_with_key(&server, &caller, code).await?;
        let request = Request::read(body)?;
        let Position { seen } =
            serde_json::from_slice(body).map_err(|_| Problem::new(Fault::Unreadable, msg!("live-body-seen")))?;
        let played = match IS_SHEET {
            SHEET => pace::command(&server, &room, (address, &holder), &request, seen).await,
            TABLE => calls::command(&server, &room, (address, &holder.key), &request, seen, None).await,
        };
        // Without a seat that has been removed, everyone may have finished.
        if !IS_SHEET && room.is_at_own_pace() {
            pace::settle(&server, &room, address).await?;
        }
        bots::wake(&server, &room);
        follow_up(&server, &room);
        Ok(Json(Receipt { seq: played? }))
    })
    .await
}

async fn events<const IS_SHEET: bool>(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    resumption: Result<Query<Resumption>, QueryRejection>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    in_time(async {
        let (room, holder) = visit_journal(&server, &caller, code, IS_SHEET).await?;
        if caller.credential.is_some() && holder.is_none() {
            return Err(Problem::unknown_key());
        }
        let last_event = headers.get("last-event-id").and_then(|id| digits(id.to_str().ok()?));
        let Query(Resumption { after, seen, brief, once, signals }) = resumption.map_err(bad_query)?;
        let after = last_event.or(after).or(seen.map(|seen| seen.seq)).unwrap_or(0);
        let mut reader = Reader::new(server.clone(), room.clone(), after, signals);
        if !once {
            let permit = server.limits.open_stream(caller.address)?;
            let stay = Stay::begin(server.clone(), room.clone(), holder.as_ref().map(|holder| holder.phone), brief);
            reader.follow(stay, permit, (caller, holder));
        }
        // From here on the room has a stream, so it follows the other servers. This covers the moment before.
        room.current(&server.database).await?.check_history(seen)?;
        bots::wake(&server, &room);
        Ok(([("x-accel-buffering", "no")], Sse::new(reader.events()).into_response().map(body::stream_answer)))
    })
    .await
}

async fn signal(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    body: Body,
) -> Result<Json<Value>, Problem> {
    let body = body::read(body, MOST_COMMAND_BYTES).await?;
    in_time(async {
        let (room, holder) = visit_with_key(&server, &caller, code).await?;
        signals::pass_on(&server, &room, &holder, body.as_ref()).await.map(|()| Json(json!({})))
    })
    .await
}

async fn nudge(
    State(server): Shared,
    caller: Caller,
    code: Steps<String>,
    body: Body,
) -> Result<Json<Nudged>, Problem> {
    let Nudge { seat } = body::read_json(body).await?;
    to_the_end(async move {
        let (room, holder) = visit_with_key(&server, &caller, code).await?;
        Ok(Json(Nudged { is_sent: notices::nudge(&server, &room, holder.phone, seat).await? }))
    })
    .await
}

async fn ending(State(server): Shared, caller: Caller, code: Steps<String>) -> Result<Json<SheetEnding>, Problem> {
    to_the_end(async move {
        let (room, holder) = visit_with_key(&server, &caller, code).await?;
        let ending = pace::ending(&server, &room, caller.address, &holder).await;
        follow_up(&server, &room);
        ending.map(Json)
    })
    .await
}

async fn visit_with_key(
    server: &Arc<Server>,
    caller: &Caller,
    code: Steps<String>,
) -> Result<(Arc<Room>, Holder), Problem> {
    let (room, holder) = visit(server, caller, &step(code)?).await?;
    Ok((room, holder.ok_or_else(Problem::unknown_key)?))
}

/// The room whose journal a call reads.
async fn visit_journal(
    server: &Arc<Server>,
    caller: &Caller,
    code: Steps<String>,
    is_sheet: bool,
) -> Result<Visit, Problem> {
    if !is_sheet {
        return visit(server, caller, &step(code)?).await;
    }
    let (table, holder) = visit_with_key(server, caller, code).await?;
    Ok((pace::own_sheet(server, &table, caller.address, &holder).await?, Some(holder)))
}

fn step<T>(steps: Steps<T>) -> Result<T, Problem> {
    steps.map(|Path(steps)| steps).map_err(|_| Problem::no_such_table())
}

fn bad_query(_: QueryRejection) -> Problem {
    Problem::new(Fault::Unreadable, msg!("live-bad-query"))
}
