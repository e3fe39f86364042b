//! `pipsheet serve`: the site, and the live tables' journals. `docs/server.md` says how to run it.

mod api;
mod body;
mod bots;
mod calls;
mod database;
mod keys;
mod limits;
mod presence;
mod problem;
mod room;
mod rooms;
mod site;
mod state;
mod stream;
mod upkeep;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use clap::builder::BoolishValueParser;
use tokio::net::{TcpListener, TcpStream, lookup_host};
use tokio::task::JoinSet;

use self::database::Database;
use self::state::Server;
use crate::words::printable;

/// Calls that are under way get this long to finish.
const TIME_TO_STOP: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Config {
    /// The folder that `make dist` built [default: dist, if it is here]
    #[arg(long, value_name = "DIR", env = "PIPSHEET_SITE")]
    pub site: Option<PathBuf>,
    /// Where to listen. It can be repeated, and port 0 picks a free one
    #[arg(
        long,
        value_name = "HOST:PORT",
        env = "PIPSHEET_LISTEN",
        value_delimiter = ',',
        default_value = "127.0.0.1:8080"
    )]
    pub listen: Vec<String>,
    /// sqlite:PATH or postgres://… [default: a SQLite file in your data folder]
    #[arg(long, value_name = "URL", env = "PIPSHEET_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
    /// Take each caller's address from the end of X-Forwarded-For
    #[arg(long, env = "PIPSHEET_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    pub behind_proxy: bool,
    /// Multiply the limits on each address, for a convention hall or a benchmark
    #[arg(long, value_name = "N", env = "PIPSHEET_LIMITS_TIMES", default_value = "1")]
    pub limits_times: NonZeroU32,
    /// Delete a table that nobody has played at for this many days
    #[arg(long, value_name = "N", env = "PIPSHEET_KEEP_DAYS", default_value = "30")]
    pub keep_days: NonZeroU32,
}

/// Runs until it is interrupted or terminated. With no site, only the calls are served. `announce` hears each address
/// once it is ready.
pub async fn serve(config: Config, database: &str, announce: impl Fn(&str)) -> Result<(), String> {
    let site = site::routes(config.site.clone())?;
    let mut listeners = Vec::new();
    for address in &config.listen {
        let bound = listen_on(address).await;
        listeners.push(bound.map_err(|error| format!("Cannot listen on {}: {error}", printable(address)))?);
    }
    let database = Database::open(database).await.map_err(|why| format!("Cannot open the database: {why}"))?;
    let server = Server::new(database, &config);
    let stop_asked = stop_signal().map_err(|error| format!("Cannot listen for signals: {error}"))?;
    upkeep::start(&server, config.keep_days).await;

    let app = Router::new().nest("/api", api::routes(server.clone())).fallback_service(site);
    let mut serving = JoinSet::new();
    for (address, listener) in listeners {
        let service = app.clone().into_make_service_with_connect_info::<SocketAddr>();
        let until = server.stopping.clone().cancelled_owned();
        serving.spawn(axum::serve(listener.tap_io(tune), service).with_graceful_shutdown(until).into_future());
        announce(&address);
    }
    stop_asked.await;
    server.stopping.cancel();
    tokio::time::timeout(TIME_TO_STOP, serving.join_all()).await.ok();
    tokio::time::timeout(TIME_TO_STOP, server.database.close()).await.ok();
    Ok(())
}

/// Gives the address as it was named, since a browser keeps games by that name, but with its real port.
async fn listen_on(address: &str) -> std::io::Result<(String, TcpListener)> {
    let mut meanings: Vec<_> = lookup_host(address).await?.collect();
    meanings.sort_by_key(SocketAddr::is_ipv6);
    let listener = TcpListener::bind(&meanings[..meanings.len().min(1)]).await?;
    let (host, _) = address.rsplit_once(':').unwrap_or_default();
    Ok((format!("{host}:{}", listener.local_addr()?.port()), listener))
}

fn tune(connection: &mut TcpStream) {
    connection.set_nodelay(true).ok();
    // A phone that has gone, or that reads nothing, loses its stream and stops counting as here.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&*connection).set_tcp_user_timeout(Some(Duration::from_secs(30))).ok();
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => (), _ = terminate.recv() => () }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
