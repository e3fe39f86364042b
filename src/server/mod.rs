//! `pipsheet serve`: the site, the live tables' journals and players' copies. `docs/server.md` says how to run it.

mod api;
mod background;
mod body;
mod bots;
mod caller;
mod calls;
mod connections;
mod cookies;
mod database;
mod deadline;
mod effort;
mod folded;
mod follow_up;
mod footprint;
mod groups;
mod https;
mod kept_pictures;
mod keys;
mod lan;
mod limits;
mod listening;
mod members;
mod memory;
mod notices;
mod pace;
mod pace_rolls;
mod picture;
mod players;
mod presence;
mod problem;
mod push;
mod room;
mod rooms;
mod signals;
mod site;
mod space;
mod state;
mod stay;
mod stream;
mod table_news;
mod table_pictures;
mod tls;
mod upkeep;
mod visit;

pub use database::{Address, Backup, back_up};

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use axum::Router;
use clap::builder::{ArgPredicate, BoolishValueParser};
use tokio::task::JoinSet;

use self::connections::Entrance;
use self::database::Database;
use self::https::Https;
use self::lan::Lan;
use self::listening::Port;
use self::push::WebPush;
use self::state::Server;

/// Calls that are under way get this long to finish.
const TIME_TO_STOP: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Config {
    /// A folder that `make dist` built, to serve in place of the site that this program holds
    #[arg(long, value_name = "DIR", env = "PIPSHEET_SITE")]
    pub site: Option<PathBuf>,
    /// Where to listen. It can be repeated, and port 0 picks a free one. With --domain there is no default
    #[arg(
        long,
        value_name = "[HOST:]PORT",
        env = "PIPSHEET_LISTEN",
        value_delimiter = ',',
        default_value = "127.0.0.1:8080",
        default_value_if("domain", ArgPredicate::IsPresent, None)
    )]
    pub listen: Vec<String>,
    /// Also serve the phones on this network, and print a QR code for them [default: this computer's private address]
    #[arg(
        long,
        value_name = "ADDRESS",
        env = "PIPSHEET_LAN",
        num_args = 0..=1,
        default_missing_value = Lan::AUTOMATIC,
        conflicts_with = "domain"
    )]
    lan: Option<Lan>,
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
    /// Delete the copy of a player who has not been seen for this many days
    #[arg(long, value_name = "N", env = "PIPSHEET_KEEP_PLAYER_DAYS", default_value = "1100")]
    pub keep_player_days: NonZeroU32,
    /// The most that one player's copy may hold
    #[arg(long, value_name = "N", env = "PIPSHEET_PLAYER_MIB", default_value = "128")]
    pub player_mib: NonZeroU32,
    /// The most that the database may hold. Players' copies may take half of it, and new tables stop at nine tenths
    #[arg(long, value_name = "N", env = "PIPSHEET_DISK_MIB", default_value = "4096")]
    pub disk_mib: NonZeroU32,
    /// The most memory that tables may take. Those used longest ago are dropped, and read again when needed
    #[arg(long, value_name = "N", env = "PIPSHEET_MEMORY_MIB", default_value = "256")]
    pub memory_mib: NonZeroU32,
    #[command(flatten)]
    https: https::Options,
    #[command(flatten)]
    notices: push::Options,
}

/// An address at which the server now answers.
pub enum Ready {
    At(String),
    ForPhones(String),
}

/// Runs until it is interrupted or terminated. With no site, only the calls are served. `announce` hears each address
/// once it is ready.
pub async fn serve(config: Config, database: &str, announce: impl Fn(Ready)) -> Result<(), String> {
    let site = site::routes(config.site.clone())?;
    if config.behind_proxy && config.https.domain.is_some() {
        return Err("--domain takes calls itself, so with --behind-proxy any caller could name its own address.".into());
    }
    let (ports, addresses) = open_ports(&config).await?;
    let https = Https::open(&config.https).await?;
    let database = Database::open(database).await.map_err(|why| format!("Cannot open the database: {why}"))?;
    let web_push =
        WebPush::new(config.notices.clone()).map_err(|why| format!("Cannot set up TLS for notices: {why}"))?;
    let server = Server::new(database, web_push, &config);
    let stop_asked = stop_signal().map_err(|error| format!("Cannot listen for signals: {error}"))?;
    upkeep::start(&server, config.keep_days, config.keep_player_days).await;

    let routes = Router::new().nest("/api", api::routes(server.clone())).fallback_service(site);
    let (app, mut serving) = (Entrance { routes, tls: None, stopping: server.stopping.clone() }, JoinSet::new());
    ports.into_iter().for_each(|port| app.serve(port, &mut serving));
    addresses.into_iter().for_each(&announce);
    let announcing_https = async {
        if let Some(https) = https {
            announce(Ready::At(https.start(&app, server.database.certificates(), &mut serving).await));
        }
        std::future::pending().await
    };
    tokio::select! { () = stop_asked => (), () = announcing_https => () }
    server.stopping.cancel();
    tokio::time::timeout(TIME_TO_STOP, serving.join_all()).await.ok();
    server.database.close().await;
    Ok(())
}

/// Those of `--listen` and `--lan`, and what to say of them.
async fn open_ports(config: &Config) -> Result<(Vec<Port>, Vec<Ready>), String> {
    let mut ports = Vec::new();
    for address in &config.listen {
        ports.push(Port::open(address).await?);
    }
    let mut addresses: Vec<_> = ports.iter().map(Port::url).map(Ready::At).collect();
    if let (Some(lan), Some(first)) = (config.lan, ports.first()) {
        let address = SocketAddr::from((lan.address()?, first.number));
        if !ports.iter().any(|port| port.answers_at(address)) {
            ports.push(Port::open(&address.to_string()).await?);
        }
        addresses.push(Ready::ForPhones(format!("http://{address}/")));
    }
    Ok((ports, addresses))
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
