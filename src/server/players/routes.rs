//! The calls under `api/player`.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::devices::Known;
use super::exchange::Offer;
use super::problem::{Outcome, PlayerProblem};
use super::{linking, pictures, wishes};
use crate::msg;
use crate::play::to_json;
use crate::server::caller::Caller;
use crate::server::cookies::Cookies;
use crate::server::deadline::in_time;
use crate::server::effort::Effort;
use crate::server::keys::is_token;
use crate::server::problem::Problem;
use crate::server::state::Server;
use crate::server::{body, picture};
use crate::sync::wire::{Device, Invitation, Inviter, PlayerFault};

/// The longest text fits, even if JSON doubles every byte of it.
const MOST_EXCHANGE_BYTES: usize = 9 << 20;
/// A `seen` of the most writers fits.
const MOST_WISH_BYTES: usize = 512 << 10;
/// A page is compressed while its caller waits.
const QUICK: CompressionLevel = CompressionLevel::Precise(3);

type Shared = State<Arc<Server>>;

/// A caller that has sent the header, and so is no other origin's page.
struct Visitor {
    address: IpAddr,
    cookies: Cookies,
}

pub fn routes() -> Router<Arc<Server>> {
    let compression = CompressionLayer::new().quality(QUICK).compress_when(SizeAbove::new(1024));
    Router::new()
        .route("/player", get(recognise).post(wish))
        .route("/player/sync", post(sync).layer(compression))
        .route("/player/pictures", get(list_pictures))
        .route("/player/pictures/{id}", get(fetch_picture).post(store_picture))
        .route("/player/devices", get(devices))
        .route("/player/devices/{id}/unlink", post(unlink))
        .route("/player/codes", post(invite))
        .route("/player/inviter", post(inviter))
}

async fn recognise(State(server): Shared, Visitor { cookies, .. }: Visitor) -> Outcome<impl IntoResponse> {
    let recognition = wishes::recognise(&server, &cookies).await?;
    Ok((cookies.in_place_of(&cookies), Json(recognition)))
}

async fn wish(State(server): Shared, Visitor { address, cookies }: Visitor, body: Body) -> Outcome<impl IntoResponse> {
    let (wish, earlier) = (body::parse(body::read(body, MOST_WISH_BYTES).await?.as_ref())?, cookies.clone());
    // A caller that hangs up must not stop a removal halfway.
    let granting = tokio::spawn(async move { wishes::grant(&server, address, cookies, wish).await });
    let (cookies, recognition) = granting.await.map_err(Problem::unavailable)??;
    Ok((cookies.in_place_of(&earlier), Json(recognition)))
}

async fn sync(State(server): Shared, visitor: Visitor, body: Body) -> Outcome<Response> {
    // It is held to the end, so that batches which wait for their turn count towards the memory for long bodies.
    let body = body::read(body, MOST_EXCHANGE_BYTES).await?;
    in_time(async {
        let device = visitor.device(&server).await?;
        let offer = Effort::of_copying(body.as_ref().len()).spend(|| Offer::new(body::parse(body.as_ref())?))?;
        let exchanged = offer.exchange(&server, visitor.address, &device).await?;
        Ok(body::json_answer(&to_json(&exchanged))?)
    })
    .await
}

async fn list_pictures(State(server): Shared, visitor: Visitor) -> Outcome<Json<Vec<String>>> {
    in_time(async { pictures::list(&server.database, &visitor.device(&server).await?).await.map(Json) }).await
}

async fn fetch_picture(State(server): Shared, visitor: Visitor, Path(id): Path<String>) -> Outcome<Response> {
    in_time(async { pictures::fetch(&server.database, &visitor.device(&server).await?, &picture::id_in(&id)?).await })
        .await
}

async fn store_picture(
    State(server): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    body: Body,
) -> Outcome<Json<Value>> {
    let id = picture::id_in(&id)?;
    let content = picture::receive(body, &id).await?;
    in_time(async {
        pictures::store(&server, (visitor.address, &visitor.device(&server).await?), &id, &content).await?;
        Ok(Json(json!({})))
    })
    .await
}

async fn devices(State(server): Shared, visitor: Visitor) -> Outcome<Json<Vec<Device>>> {
    in_time(async { visitor.device(&server).await?.list(&server.database).await.map(Json) }).await
}

async fn unlink(
    State(server): Shared,
    visitor: Visitor,
    id: Result<Path<String>, PathRejection>,
) -> Outcome<Json<Vec<Device>>> {
    in_time(async {
        let device = visitor.device(&server).await?;
        if let Some(Path(id)) = id.ok().filter(|id| is_token(id)) {
            device.unlink(&server.database, &id).await?;
        }
        device.list(&server.database).await.map(Json)
    })
    .await
}

async fn invite(State(server): Shared, visitor: Visitor) -> Outcome<Json<Invitation>> {
    in_time(async { linking::invite(&server, &visitor.device(&server).await?).await.map(Json) }).await
}

async fn inviter(State(server): Shared, visitor: Visitor, body: Body) -> Outcome<Json<Inviter>> {
    let Invitation { code } = body::read_json(body).await?;
    in_time(async {
        let known = Known::find(&server.database, visitor.cookies.secret.as_deref()).await?;
        linking::inviter(&server, visitor.address, &code, known.as_ref()).await.map(Json)
    })
    .await
}

impl Visitor {
    async fn device(&self, server: &Server) -> Outcome<Known> {
        Known::require(&server.database, self.cookies.secret.as_deref()).await
    }
}

impl FromRequestParts<Arc<Server>> for Visitor {
    type Rejection = PlayerProblem;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Outcome<Self> {
        let Caller { address, cookies, .. } = Caller::from_request_parts(parts, server).await?;
        let no_header = || PlayerProblem::new(PlayerFault::Forbidden, msg!("server-no-header"));
        Ok(Self { address, cookies: cookies.ok_or_else(no_header)? })
    }
}
