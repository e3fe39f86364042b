//! What servers on one PostgreSQL tell each other. A notice can be lost, so it is only ever a nudge.

use std::time::Duration;

use sqlx::postgres::PgListener;
use sqlx::{Executor, query};
use tokio::time::{sleep, timeout};

use super::pool::{Pool, TIME_TO_PING};
use crate::live::{PhoneId, Signalled};
use crate::play::LiveCode;
use crate::server::deadline::{in_time, within};

const CHANNEL: &str = "pipsheet";
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(500);
/// A connection that has said nothing for this long may be dead, and is pinged.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Notices {
    address: String,
    own_name: String,
    pool: Pool,
}

pub enum Notice {
    /// Listening has begun, or begun again. Anything may have been missed.
    Connected,
    NewRecords(LiveCode),
    /// The phones that have a stream open on that server.
    Here {
        server: String,
        code: LiveCode,
        phones: Vec<PhoneId>,
    },
    Signal(LiveCode, Signalled),
}

impl Notices {
    pub(super) fn new(address: &str, own_name: String, pool: Pool) -> Self {
        Self { address: address.to_owned(), own_name, pool }
    }

    /// The SQL that tells of new records. Sent in their own commit, it survives this server being killed.
    pub(super) fn on_new_rows(&self) -> String {
        format!("SELECT code FROM added, LATERAL pg_notify('{CHANNEL}', '{} ' || code)", self.own_name)
    }

    /// Sends the JSON of who is here, or of a signal. The next sweep repeats the first, and the second can be spared.
    pub async fn tell(&self, code: LiveCode, json: &str) {
        let payload = format!("{} {code} {json}", self.own_name);
        self.pool.execute(query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload)).await.ok();
    }

    /// Hears the other servers for ever.
    pub async fn listen(&self, hear: impl Fn(Notice)) {
        loop {
            if let Err(error) = self.listen_until_cut_off(&hear).await {
                tracing::warn!("cannot hear the other servers: {error}");
                sleep(TIME_BETWEEN_TRIES).await;
            }
        }
    }

    async fn listen_until_cut_off(&self, hear: &impl Fn(Notice)) -> sqlx::Result<()> {
        let mut listener = in_time(PgListener::connect(&self.address)).await?;
        // By default it reconnects unseen, and what was sent meanwhile is lost.
        listener.eager_reconnect(false);
        in_time(listener.listen(CHANNEL)).await?;
        hear(Notice::Connected);
        loop {
            match timeout(LONGEST_SILENCE, listener.try_recv()).await.ok().transpose()? {
                Some(Some(notification)) => self.read(notification.payload()).into_iter().for_each(hear),
                Some(None) => return Ok(()),
                None => within(TIME_TO_PING, listener.execute("SELECT 1")).await.map(drop)?,
            }
        }
    }

    fn read(&self, payload: &str) -> Option<Notice> {
        let mut parts = payload.splitn(3, ' ');
        let (server, code) = (parts.next().filter(|server| *server != self.own_name)?, parts.next()?.parse().ok()?);
        Some(match parts.next() {
            None => Notice::NewRecords(code),
            Some(json) if json.starts_with('{') => Notice::Signal(code, serde_json::from_str(json).ok()?),
            Some(phones) => {
                Notice::Here { server: server.to_owned(), code, phones: serde_json::from_str(phones).ok()? }
            }
        })
    }
}
