//! What every call shares.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::Config;
use super::database::Database;
use super::limits::Limits;
use super::push::WebPush;
use super::rooms::Rooms;
use super::space::{MEBIBYTE, Space};

pub struct Server {
    pub database: Database,
    pub rooms: Rooms,
    pub limits: Limits,
    pub space: Space,
    pub web_push: WebPush,
    pub behind_proxy: bool,
    /// One bot thinks at a time, and tables take turns.
    pub bots_turn: Semaphore,
    /// Tables with no people queue here first, so that together they count as one.
    pub bots_alone_turn: Semaphore,
    pub stopping: CancellationToken,
}

impl Server {
    pub fn new(database: Database, web_push: WebPush, config: &Config) -> Arc<Self> {
        let bytes = |mebibytes: NonZeroU32| u64::from(mebibytes.get()) * MEBIBYTE;
        Arc::new(Self {
            database,
            rooms: Rooms::new(bytes(config.memory_mib).try_into().unwrap_or(usize::MAX)),
            limits: Limits::new(config.limits_times),
            space: Space::new(bytes(config.disk_mib), bytes(config.player_mib), config.limits_times),
            web_push,
            behind_proxy: config.behind_proxy,
            bots_turn: Semaphore::new(1),
            bots_alone_turn: Semaphore::new(1),
            stopping: CancellationToken::new(),
        })
    }
}

pub fn now() -> String {
    iso_time(SystemTime::now())
}

/// In ISO 8601, as the page writes it.
pub fn iso_time(time: SystemTime) -> String {
    humantime::format_rfc3339_millis(time).to_string()
}
