//! Appending records. All that wait go in one statement, so that many tables share one wait for the disk.

use sqlx::{AssertSqlSafe, query_as};
use tokio::sync::{mpsc, oneshot};

use super::Row;
use super::pool::Pool;
use crate::server::deadline::in_time;
use crate::server::problem::Problem;

const MOST_IN_A_BATCH: usize = 64;
const COLUMNS: usize = 5;

pub struct NewRow {
    pub code: String,
    pub written: i64,
    pub row: Row,
}

type Waiting = (NewRow, oneshot::Sender<Result<bool, Problem>>);

/// Its queue is bounded by the tables, since each waits for one record at a time.
pub struct Writer(mpsc::UnboundedSender<Waiting>);

impl Writer {
    /// `on_new_rows` is a query of the table `added`, which runs in the same commit and gives its `code`s.
    pub fn start(pool: Pool, on_new_rows: Option<String>) -> Self {
        let (sender, mut receiver) = mpsc::unbounded_channel::<Waiting>();
        tokio::spawn(async move {
            let mut batch = Vec::<Waiting>::new();
            while receiver.recv_many(&mut batch, MOST_IN_A_BATCH).await > 0 {
                let _turn = pool.turns.to_write().await;
                // Nobody waits for these any more. Without them a batch has one row of a table, so its code names it.
                batch.retain(|(_, answer)| !answer.is_closed());
                if batch.is_empty() {
                    continue;
                }
                // Two servers that take their locks in one order cannot deadlock.
                batch.sort_by(|(one, _), (other, _)| one.code.cmp(&other.code));
                let added = insert(&pool, &batch, on_new_rows.as_deref()).await.map_err(Problem::from);
                for (new, answer) in batch.drain(..) {
                    answer.send(added.as_ref().map(|codes| codes.contains(&new.code)).map_err(Problem::clone)).ok();
                }
            }
        });
        Self(sender)
    }

    pub async fn write(&self, row: NewRow) -> Result<bool, Problem> {
        let (answer, answered) = oneshot::channel();
        self.0.send((row, answer)).map_err(Problem::unavailable)?;
        in_time(async { answered.await.map_err(Problem::unavailable)? }).await
    }
}

/// Gives the codes of the rows that went in.
async fn insert(pool: &Pool, batch: &[Waiting], on_new_rows: Option<&str>) -> sqlx::Result<Vec<String>> {
    let places = |row: usize| (1..=COLUMNS).map(|column| format!("${}", row * COLUMNS + column)).collect::<Vec<_>>();
    let values: Vec<_> = (0..batch.len()).map(|row| format!("({})", places(row).join(", "))).collect();
    let insert = format!("INSERT INTO journal VALUES {} ON CONFLICT DO NOTHING RETURNING code", values.join(", "));
    let sql = on_new_rows.map_or(insert.clone(), |then| format!("WITH added AS ({insert}) {then}"));
    let bound = batch.iter().fold(query_as(AssertSqlSafe(sql)), |query, (NewRow { code, written, row }, _)| {
        query.bind(code.as_str()).bind(i64::from(row.seq)).bind(*written).bind(&*row.record).bind(&*row.secrets)
    });
    Ok(pool.fetch(bound).await?.into_iter().map(|(code,)| code).collect())
}
