//! A player's devices: knowing one by its secret, adding, listing and unlinking them.

use std::time::{Duration, SystemTime};

use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use super::problem::{Outcome, PlayerProblem, ensure};
use super::rows::{lock_player, user_text};
use crate::msg;
use crate::play::to_json;
use crate::server::caller::Caller;
use crate::server::database::{Database, seconds_since_1970};
use crate::server::keys::{Hashed, random_token};
use crate::server::problem::Problem;
use crate::server::state::iso_time;
use crate::sync::wire::{Device, PlayerFault};

const LONGEST_NAME: usize = 60;
const SECONDS_BETWEEN_SIGHTINGS: i64 = 3600;

/// A device that the database knew when its call began.
pub struct Known {
    pub id: String,
    pub player: String,
    /// How many the player has.
    pub devices: usize,
    pub has_copy: bool,
    pub is_member: bool,
    /// On any of their devices.
    pub has_notices: bool,
    seen: i64,
}

/// One that has just been added.
pub struct Added {
    pub id: String,
    pub secret: String,
}

impl Known {
    pub async fn find(database: &Database, secret: Option<&str>) -> sqlx::Result<Option<Self>> {
        let Some(secret) = secret else { return Ok(None) };
        let sql = "SELECT id, player, seen, (SELECT COUNT(*) FROM devices WHERE player = own.player),
            (SELECT COUNT(*) FROM (SELECT 1 FROM writers WHERE player = own.player LIMIT 1) AS first),
            (SELECT COUNT(*) FROM members WHERE player = own.player),
            (SELECT COUNT(*) FROM subscriptions JOIN devices ON id = device WHERE player = own.player)
            FROM devices AS own WHERE secret_hash = $1";
        let found = database.pool.fetch(query_as(sql).bind(Hashed::of(secret).as_str())).await?.pop();
        Ok(found.map(|(id, player, seen, devices, writers, groups, subscriptions): (_, _, _, i64, i64, i64, i64)| {
            Self {
                id,
                player,
                devices: devices as usize,
                has_copy: writers > 0,
                is_member: groups > 0,
                has_notices: subscriptions > 0,
                seen,
            }
        }))
    }

    /// For a call that is answered as a table's is.
    pub async fn of_caller(database: &Database, caller: &Caller) -> Result<Self, Problem> {
        Self::find(database, caller.device_secret()).await?.ok_or_else(Problem::unknown_device)
    }

    pub async fn require(database: &Database, secret: Option<&str>) -> Outcome<Self> {
        Self::find(database, secret).await?.ok_or_else(PlayerProblem::unknown_device)
    }

    /// Locks the player, notes both as seen, and gives the player's bytes. It fails if the device has gone meanwhile.
    pub async fn lock(&self, connection: &mut AnyConnection) -> Outcome<i64> {
        let bytes = lock_player(connection, &self.player).await?;
        let noting = query("UPDATE devices SET seen = $2 WHERE id = $1").bind(&*self.id).bind(seconds_since_1970());
        let is_there = noting.execute(connection).await?.rows_affected() > 0;
        bytes.filter(|_| is_there).ok_or_else(PlayerProblem::unknown_device)
    }

    pub async fn note_as_seen(&self, database: &Database) -> Outcome<()> {
        if seconds_since_1970() - self.seen < SECONDS_BETWEEN_SIGHTINGS {
            return Ok(());
        }
        let mut lease = database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        self.lock(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// The latest seen come first.
    pub async fn list(&self, database: &Database) -> Outcome<Vec<Device>> {
        let sql = "SELECT id, name, seen FROM devices WHERE player = $1 ORDER BY seen DESC, id";
        let device = |(id, name, seen): (String, String, i64)| {
            let last_seen = SystemTime::UNIX_EPOCH + Duration::from_secs(seen as u64);
            let last_seen = iso_time(last_seen);
            Ok(Device { is_this_one: id == self.id, id, name: user_text(&name)?, last_seen })
        };
        database.pool.fetch(query_as(sql).bind(&*self.player)).await?.into_iter().map(device).collect()
    }

    /// An id that is not the player's changes nothing, so the call can be sent again.
    pub async fn unlink(&self, database: &Database, id: &str) -> Outcome<()> {
        let mut lease = database.pool.lease_to_write_a_copy().await?;
        let mut transaction = lease.connection().begin().await?;
        self.lock(&mut transaction).await?;
        let removing = query("DELETE FROM devices WHERE player = $1 AND id = $2").bind(&*self.player).bind(id);
        let was_there = removing.execute(&mut *transaction).await?.rows_affected() > 0;
        let is_any_left = count(&mut transaction, &self.player).await? > 0;
        ensure(is_any_left, PlayerFault::Forbidden, || msg!("server-last-device"))?;
        if was_there && id != self.id {
            let sql = "UPDATE table_keys SET is_revoked = 1 WHERE player = $1 AND device = $2 RETURNING hash";
            database.suspects.add(query_as(sql).bind(&*self.player).bind(id).fetch_all(&mut *transaction).await?);
        }
        Ok(transaction.commit().await?)
    }
}

pub async fn add(connection: &mut AnyConnection, player: &str, name: &str) -> Outcome<Added> {
    let (id, secret) = (random_token()?, random_token()?);
    let name = to_json(&String::from_iter(name.chars().take(LONGEST_NAME)));
    let adding = query("INSERT INTO devices VALUES ($1, $2, $3, $4, $5)").bind(&*id).bind(player);
    adding.bind(Hashed::of(&secret).as_str()).bind(name).bind(seconds_since_1970()).execute(connection).await?;
    Ok(Added { id, secret })
}

pub async fn count(connection: &mut AnyConnection, player: &str) -> sqlx::Result<i64> {
    query_scalar("SELECT COUNT(*) FROM devices WHERE player = $1").bind(player).fetch_one(connection).await
}
