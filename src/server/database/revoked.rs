//! Which keys may have been revoked. Every call with a key must know, and hardly any key has been.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use sqlx::query_as;

use super::TIME_TO_SCAN;
use super::pool::Pool;
use crate::server::limits::locked;

/// It errs only towards suspicion, and the database has the last word on a suspect.
#[derive(Default)]
pub struct Suspects {
    /// Short hashes of the keys' own. `None` where other servers revoke keys too, so that any may have been.
    known: Option<Mutex<HashSet<u64>>>,
    shortening: RandomState,
}

impl Suspects {
    /// For the only server on a database.
    pub async fn read(pool: &Pool) -> sqlx::Result<Self> {
        let suspects = Self { known: Some(Mutex::default()), ..Self::default() };
        let reading = query_as("SELECT hash FROM table_keys WHERE is_revoked = 1");
        suspects.add(pool.fetch_within(TIME_TO_SCAN, reading).await?);
        Ok(suspects)
    }

    /// Call it before their revocation is committed.
    pub fn add(&self, hashes: Vec<(String,)>) {
        if let Some(known) = &self.known {
            locked(known).extend(hashes.iter().map(|(hash,)| self.shortening.hash_one(hash.as_str())));
        }
    }

    pub fn include(&self, hash: &str) -> bool {
        self.known.as_ref().is_none_or(|known| locked(known).contains(&self.shortening.hash_one(hash)))
    }
}
