//! The journals and players' copies, in SQLite or PostgreSQL. The database is the truth, and a table in memory is a cache.

mod address;
mod backup;
mod certificates;
mod health;
mod idle;
mod migrations;
mod notices;
mod pool;
mod revoked;
mod turns;
mod vetting;
mod writer;

pub use address::Address;
pub use backup::{Backup, back_up};
pub use certificates::CertificateStore;
pub use notices::{Notice, Notices};

use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use sqlx::{query, query_as};

use self::health::Health;
use self::pool::Pool;
use self::revoked::Suspects;
use self::writer::{NewRow, Writer};
use super::keys::random_token;
use super::limits::locked;
use super::problem::Problem;
use crate::live::{Fault, PhoneId, Seq};
use crate::play::{LiveCode, to_json};
use crate::rules::Keyword;

/// For the queries that read every row. No call waits for them.
pub const TIME_TO_SCAN: Duration = Duration::from_secs(300);
/// A row's numbers, its code and its place in the index.
const BYTES_BESIDE_TEXT: u64 = 100;

pub struct Database {
    /// Random, and the same for as long as the database lasts.
    pub name: String,
    pub pool: Pool,
    pub suspects: Suspects,
    health: Health,
    writer: Writer,
    /// As it was when this server last looked.
    latest_start: Mutex<String>,
    /// Only PostgreSQL has other servers to tell.
    pub notices: Option<Notices>,
}

/// A record and its secrets, as JSON.
pub struct Row {
    pub seq: Seq,
    pub record: String,
    pub secrets: String,
}

impl Row {
    pub fn bytes(&self) -> u64 {
        bytes_of_row(&[&self.record, &self.secrets])
    }
}

/// What a row with these texts takes on the disk.
pub fn bytes_of_row(texts: &[&str]) -> u64 {
    BYTES_BESIDE_TEXT + texts.iter().map(|text| text.len() as u64).sum::<u64>()
}

impl Database {
    pub async fn open(address: &str) -> Result<Self, String> {
        let address: Address = address.parse()?;
        vetting::vet(&address).await?;
        let pool = Pool::new(&address).map_err(|error| error.to_string())?;
        migrations::run(&pool).await?;
        let own_name = random_token().map_err(|problem| problem.message)?;
        let sql = "INSERT INTO latest_start VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET name = excluded.name";
        pool.execute(query(sql).bind(own_name.clone())).await.map_err(|error| error.to_string())?;
        let name = lasting_name(&pool, &own_name).await.map_err(|error| error.to_string())?;
        let notices = match &address {
            Address::Postgres(url) => Some(Notices::new(url, own_name.clone(), pool.clone())),
            Address::Sqlite(_) => None,
        };
        let suspects = match notices {
            Some(_) => Suspects::default(),
            None => Suspects::read(&pool).await.map_err(|error| error.to_string())?,
        };
        let writer = Writer::start(pool.clone(), notices.as_ref().map(Notices::on_new_rows));
        Ok(Self {
            name,
            suspects,
            writer,
            health: Health::default(),
            latest_start: Mutex::new(own_name),
            notices,
            pool,
        })
    }

    /// The name of this server's start, or of a later one. It is read again only if it is not the `expected` one.
    pub async fn latest_start(&self, expected: Option<&str>) -> sqlx::Result<String> {
        let known = locked(&self.latest_start).clone();
        if !self.is_shared() || expected == Some(&known) {
            return Ok(known);
        }
        let (latest,) = only(self.pool.fetch(query_as("SELECT name FROM latest_start")).await?)?;
        locked(&self.latest_start).clone_from(&latest);
        Ok(latest)
    }

    /// Whether another server may have written.
    pub fn is_shared(&self) -> bool {
        self.notices.is_some()
    }

    /// The SQL that begins a transaction whose reads are all of one moment.
    pub fn start_of_snapshot(&self) -> &'static str {
        if self.is_shared() { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" }
    }

    /// It fails while nothing can be written.
    pub async fn check(&self) -> Result<(), Problem> {
        self.health.check(&self.pool).await
    }

    /// Gives `true` once it is committed, or `false` if the table has that `seq` already.
    pub async fn append(&self, code: LiveCode, row: Row) -> Result<bool, Problem> {
        self.writer.write(NewRow { code: code.to_string(), written: seconds_since_1970(), row }).await
    }

    pub async fn rows_after(&self, code: LiveCode, seq: Seq, most: u32) -> sqlx::Result<Vec<Row>> {
        let sql = "SELECT seq, record, secrets FROM journal WHERE code = $1 AND seq > $2 ORDER BY seq LIMIT $3";
        let found = query_as(sql).bind(code.to_string()).bind(i64::from(seq)).bind(i64::from(most));
        let row = |(seq, record, secrets): (i64, String, String)| Row { seq: seq as Seq, record, secrets };
        Ok(self.pool.fetch(found).await?.into_iter().map(row).collect())
    }

    pub async fn count_refusals(&self, code: LiveCode) -> sqlx::Result<i64> {
        let counted = query_as("SELECT COUNT(*) FROM refusals WHERE code = $1").bind(code.to_string());
        only(self.pool.fetch(counted).await?).map(|(count,)| count)
    }

    pub async fn refusal(&self, code: LiveCode, phone: PhoneId, id: &str) -> sqlx::Result<Option<Problem>> {
        let sql = "SELECT fault, message FROM refusals WHERE code = $1 AND phone = $2 AND id = $3";
        let found = query_as(sql).bind(code.to_string()).bind(i64::from(phone.0)).bind(to_json(id));
        let problem = |(fault, message): (String, String)| Problem {
            fault: Fault::from_word(&fault).unwrap_or(Fault::Refused),
            message,
        };
        Ok(self.pool.fetch(found).await?.pop().map(problem))
    }

    pub async fn add_refusal(&self, code: LiveCode, phone: PhoneId, id: &str, problem: &Problem) -> sqlx::Result<()> {
        let sql = "INSERT INTO refusals VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
        let insert = query(sql).bind(code.to_string()).bind(i64::from(phone.0)).bind(to_json(id));
        // A player's name may hold the one character that PostgreSQL cannot.
        self.pool.execute(insert.bind(problem.fault.word()).bind(problem.message.replace('\0', ""))).await
    }

    /// The bytes in use. Both databases keep the space of deleted tables for new ones, so a file's size would never fall.
    pub async fn measure(&self) -> sqlx::Result<u64> {
        let measuring = if self.is_shared() {
            let sql = "SELECT COALESCE(SUM(bytes + $1), 0)::BIGINT FROM (
                SELECT octet_length(record) + octet_length(secrets) AS bytes FROM journal
                UNION ALL SELECT octet_length(id) + octet_length(message) FROM refusals
                UNION ALL SELECT 3 * octet_length(summary) FROM group_games
                UNION ALL SELECT octet_length(content) FROM table_pictures
                UNION ALL SELECT bytes FROM players) AS rows";
            query_as(sql).bind(BYTES_BESIDE_TEXT as i64)
        } else {
            query_as(
                "SELECT (page_count - freelist_count) * page_size
                FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
            )
        };
        only(self.pool.fetch_within(TIME_TO_SCAN, measuring).await?).map(|(bytes,): (i64,)| bytes as u64)
    }

    /// The bytes that players' copies count as.
    pub async fn measure_copies(&self) -> sqlx::Result<u64> {
        let measuring = query_as("SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM players");
        only(self.pool.fetch_within(TIME_TO_SCAN, measuring).await?).map(|(bytes,): (i64,)| bytes as u64)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// The first server to start on a database names it.
async fn lasting_name(pool: &Pool, random: &str) -> sqlx::Result<String> {
    let sql = "INSERT INTO database_name VALUES (1, substr($1, 1, 12)) ON CONFLICT DO NOTHING";
    pool.execute(query(sql).bind(random)).await?;
    only(pool.fetch(query_as("SELECT name FROM database_name")).await?).map(|(name,)| name)
}

fn only<T>(mut rows: Vec<T>) -> sqlx::Result<T> {
    rows.pop().ok_or(sqlx::Error::RowNotFound)
}

pub fn time_before(ago: Duration) -> i64 {
    seconds_since_1970() - ago.as_secs() as i64
}

pub fn seconds_since_1970() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
