//! Where each device's notices go, and the calls that say so.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use sqlx::{query, query_as};

use crate::live::Fault;
use crate::msg;
use crate::rules::require;
use crate::server::body;
use crate::server::caller::Caller;
use crate::server::database::Database;
use crate::server::deadline::in_time;
use crate::server::keys::Hashed;
use crate::server::players::{self, Known};
use crate::server::problem::Problem;
use crate::server::push::{origin, read_keys};
use crate::server::state::Server;
use crate::sync::wire::{Notices, PushKeys, Subscription};
use crate::words::Language;

const LONGEST_SITE: usize = 300;

type Shared = State<Arc<Server>>;

pub fn routes() -> Router<Arc<Server>> {
    Router::new().route("/player/notices", get(read).post(subscribe)).route("/player/notices/stop", post(stop))
}

async fn read(State(server): Shared, caller: Caller) -> Result<Json<Notices>, Problem> {
    in_time(notices_of(&server, &caller)).await
}

async fn subscribe(State(server): Shared, caller: Caller, body: Body) -> Result<Json<Notices>, Problem> {
    let Subscription { endpoint, keys, language, site, table_keys } = body::read_json(body).await?;
    let refused = |why| Problem::new(Fault::Refused, why);
    let endpoint = server.web_push.options.allowed(&endpoint).ok_or_else(|| refused(msg!("server-no-push-service")))?;
    let site = origin(&site).ok().map(|site| site.ascii_serialization()).filter(|site| site.len() <= LONGEST_SITE);
    let unreadable = || Problem::new(Fault::Unreadable, msg!("server-bad-subscription"));
    require(read_keys(&keys).is_some(), unreadable())?;
    let (site, language) = (site.ok_or_else(unreadable)?, Language::of_tag(&language).unwrap_or(Language::ENGLISH));
    in_time(async {
        let device = Known::of_caller(&server.database, &caller).await?;
        let sql = "INSERT INTO subscriptions VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (device)
            DO UPDATE SET endpoint = $2, p256dh = $3, auth = $4, language = $5, site = $6";
        let storing = query(sql).bind(&*device.id).bind(endpoint.as_str()).bind(keys.p256dh).bind(keys.auth);
        server.database.pool.execute(storing.bind(language.tag).bind(site)).await?;
        let hashes = Vec::from_iter(table_keys.iter().map(|key| Hashed::of(key)));
        players::add_keys(&server, caller.address, &device, &hashes).await.map_err(Problem::unavailable)?;
        notices_of(&server, &caller).await
    })
    .await
}

async fn stop(State(server): Shared, caller: Caller) -> Result<Json<Notices>, Problem> {
    in_time(async {
        let device = Known::of_caller(&server.database, &caller).await?;
        server.database.pool.execute(query("DELETE FROM subscriptions WHERE device = $1").bind(device.id)).await?;
        notices_of(&server, &caller).await
    })
    .await
}

async fn notices_of(server: &Server, caller: &Caller) -> Result<Json<Notices>, Problem> {
    let sql = "SELECT endpoint, language FROM subscriptions JOIN devices ON id = device WHERE secret_hash = $1";
    let secret = Hashed::of(caller.device_secret().unwrap_or_default());
    let (endpoint, language) = server.database.pool.fetch(query_as(sql).bind(secret.as_str())).await?.pop().unzip();
    Ok(Json(Notices { key: server.web_push.key(&server.database).await?.public.clone(), endpoint, language }))
}

/// Those of every device of whoever owns this key to a table.
pub async fn of_key(database: &Database, key: &Hashed) -> sqlx::Result<Vec<Subscription>> {
    let sql = "SELECT DISTINCT endpoint, p256dh, auth, language, site FROM table_keys
        JOIN devices ON devices.player = table_keys.player JOIN subscriptions ON subscriptions.device = devices.id
        WHERE hash = $1";
    let subscription = |(endpoint, p256dh, auth, language, site)| Subscription {
        endpoint,
        keys: PushKeys { p256dh, auth },
        language,
        site,
        table_keys: Vec::new(),
    };
    Ok(database.pool.fetch(query_as(sql).bind(key.as_str())).await?.into_iter().map(subscription).collect())
}

pub async fn forget(database: &Database, gone: &Subscription) -> sqlx::Result<()> {
    let sql = "DELETE FROM subscriptions WHERE endpoint = $1 AND auth = $2";
    database.pool.execute(query(sql).bind(&*gone.endpoint).bind(&*gone.keys.auth)).await
}
