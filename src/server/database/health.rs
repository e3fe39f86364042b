//! Whether a record could be committed just now.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{Connection, query};
use tokio::sync::Mutex;

use super::pool::Pool;
use crate::server::deadline::in_time;
use crate::server::keys::random_token;
use crate::server::problem::Problem;

/// However many ask, the disk is written no more often than this.
const VERDICT_LIFE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Health(Arc<Mutex<Option<Verdict>>>);

struct Verdict {
    reached: Instant,
    result: Result<(), Problem>,
}

impl Health {
    /// All who ask during one trial share its verdict. It has a task of its own, so that hanging up does not void it.
    pub async fn check(&self, pool: &Pool) -> Result<(), Problem> {
        let (mut last, pool) = (self.0.clone().lock_owned().await, pool.clone());
        if let Some(verdict) = last.as_ref().filter(|verdict| verdict.reached.elapsed() < VERDICT_LIFE) {
            return verdict.result.clone();
        }
        let trial = tokio::spawn(async move {
            let result = in_time(write_and_erase(&pool)).await;
            last.insert(Verdict { reached: Instant::now(), result }).result.clone()
        });
        trial.await.map_err(Problem::unavailable)?
    }
}

/// It goes the way of a real record as far as the disk, and nobody ever sees it.
async fn write_and_erase(pool: &Pool) -> Result<(), Problem> {
    let (code, mut lease) = (random_token()?, pool.lease_to_write().await?);
    let mut transaction = lease.connection().begin().await?;
    query("INSERT INTO journal VALUES ($1, 0, 0, '', '')").bind(code.as_str()).execute(&mut *transaction).await?;
    query("DELETE FROM journal WHERE code = $1").bind(code.as_str()).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
