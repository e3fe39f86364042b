//! The pool of connections. sqlx would wait for ever on one that has died, so every use of one is bounded here.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sqlx::any::{AnyArguments, AnyPoolOptions, AnyRow};
use sqlx::pool::PoolConnection;
use sqlx::query::{Query, QueryAs};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, FromRow};
use tokio::time::timeout;

use super::address::Address;
use super::turns::{Turn, Turns};
use crate::server::deadline::{LONGEST_WAIT, in_time, within};
use crate::server::limits::locked;

/// A connection that takes longer to say that it is there, or to close, is dropped.
pub const TIME_TO_PING: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Pool {
    connections: AnyPool,
    pub(super) turns: Turns,
}

/// A connection, for work that sets a deadline of its own.
pub struct Lease {
    connection: PoolConnection<Any>,
    _turn: Turn,
}

impl Pool {
    pub fn new(address: &Address) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let settings = address.settings();
        let options = AnyPoolOptions::new()
            .acquire_timeout(LONGEST_WAIT)
            .test_before_acquire(false)
            .after_connect(move |connection, _| Box::pin(async move { connection.execute(settings).await.map(drop) }));
        let options = match address {
            Address::Sqlite(_) => options.max_connections(4),
            Address::Postgres(_) => dropping_the_dead(options.max_connections(10)),
        };
        Ok(Self { connections: options.connect_lazy(&address.url())?, turns: Turns::new(address) })
    }

    pub async fn lease(&self) -> sqlx::Result<Lease> {
        self.lease_in(Turn::default()).await
    }

    pub async fn lease_to_write(&self) -> sqlx::Result<Lease> {
        self.lease_in(self.turns.to_write().await).await
    }

    pub async fn lease_to_write_a_copy(&self) -> sqlx::Result<Lease> {
        self.lease_in(self.turns.to_write_a_copy().await).await
    }

    pub async fn lease_to_read_a_copy(&self) -> sqlx::Result<Lease> {
        self.lease_in(self.turns.to_read_a_copy().await).await
    }

    async fn lease_in(&self, turn: Turn) -> sqlx::Result<Lease> {
        Ok(Lease { connection: self.connections.acquire().await?, _turn: turn })
    }

    pub async fn execute(&self, query: Query<'_, Any, AnyArguments>) -> sqlx::Result<()> {
        in_time(async { query.execute(self.lease_to_write().await?.connection()).await.map(drop) }).await
    }

    /// For a statement that returns a number for each row that it writes.
    pub async fn changes_a_row(&self, query: QueryAs<'_, Any, (i64,), AnyArguments>) -> sqlx::Result<bool> {
        in_time(async { Ok(!query.fetch_all(self.lease_to_write().await?.connection()).await?.is_empty()) }).await
    }

    pub async fn fetch<T>(&self, query: QueryAs<'_, Any, T, AnyArguments>) -> sqlx::Result<Vec<T>>
    where
        T: for<'row> FromRow<'row, AnyRow> + Send + Unpin,
    {
        self.fetch_within(LONGEST_WAIT, query).await
    }

    pub async fn fetch_within<T>(
        &self,
        limit: Duration,
        query: QueryAs<'_, Any, T, AnyArguments>,
    ) -> sqlx::Result<Vec<T>>
    where
        T: for<'row> FromRow<'row, AnyRow> + Send + Unpin,
    {
        within(limit, async { query.fetch_all(self.lease().await?.connection()).await }).await
    }

    /// Every commit is on the disk already, so nothing is lost if this gives up.
    pub async fn close(&self) {
        timeout(TIME_TO_PING, self.connections.close()).await.ok();
    }
}

impl Lease {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }
}

impl Drop for Lease {
    /// The pool pings what it gets back, and a dead connection would keep its place for ever.
    fn drop(&mut self) {
        tokio::spawn(timeout(TIME_TO_PING, self.connection.return_to_pool()));
    }
}

/// Pings a connection before each use. Those as old as a dead one are dropped unasked, so that their waits do not add up.
fn dropping_the_dead(options: AnyPoolOptions) -> AnyPoolOptions {
    let last_death = Arc::new(Mutex::new(None::<Instant>));
    options.before_acquire(move |connection, about| {
        let last_death = last_death.clone();
        Box::pin(async move {
            if locked(&last_death).is_some_and(|time| about.age > time.elapsed()) {
                return Ok(false);
            }
            let answer = within(TIME_TO_PING, connection.ping()).await;
            answer.map(|()| true).inspect_err(|_| *locked(&last_death) = Some(Instant::now()))
        })
    })
}
