//! How many bytes an address, and the whole server, may put in the database. `docs/server.md` lists these.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::limits::locked;
use super::problem::Problem;
use crate::live::Fault;
use crate::msg;
use crate::rules::require;

pub const MEBIBYTE: u64 = 1 << 20;
/// What an address may store at once. They are apart, so that large saves cannot stop the games in the same pub.
const NEW_TABLES: u64 = 32 * MEBIBYTE;
const PLAY: u64 = 128 * MEBIBYTE;
/// As many whole copies of players.
const COPIES: u64 = 2;
/// Each comes back evenly over this time.
const TIME_TO_REFILL: Duration = Duration::from_secs(4 * 86_400);

pub struct Space {
    new_tables: Allowance,
    play: Allowance,
    copies: Allowance,
    most: u64,
    pub most_for_a_player: u64,
    /// The database as it was last measured, and what this server has added since.
    stored: AtomicU64,
    /// The part of that which is players' copies.
    in_copies: AtomicU64,
}

/// What is added to a player's copy.
#[derive(Clone, Copy)]
pub enum Kept {
    Items,
    Keys,
}

pub enum Shortage {
    OfServer,
    OfAddress(Problem),
}

/// Unlike a rate limiter it can be overdrawn, since a record's size is known only once its move has been played.
struct Allowance {
    bytes: u64,
    whole_again_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Space {
    pub fn new(most: u64, most_for_a_player: u64, times: NonZeroU32) -> Self {
        let allowance = |bytes: u64| Allowance {
            bytes: bytes.saturating_mul(times.get().into()),
            whole_again_at: Mutex::default(),
        };
        Self {
            new_tables: allowance(NEW_TABLES),
            play: allowance(PLAY),
            copies: allowance(COPIES * most_for_a_player.max(PLAY)),
            most,
            most_for_a_player,
            stored: AtomicU64::default(),
            in_copies: AtomicU64::default(),
        }
    }

    pub fn take_for_new_table(&self, address: IpAddr, bytes: u64) -> Result<(), Problem> {
        if self.stored() + bytes > self.most_with_new_tables() {
            return Err(server_is_full());
        }
        self.new_tables.check(address, bytes)?;
        self.new_tables.spend(address, bytes);
        Ok(())
    }

    pub fn check_play(&self, address: IpAddr) -> Result<(), Problem> {
        self.check_not_full().and_then(|()| self.play.check(address, 0))
    }

    pub fn count_play(&self, address: IpAddr, bytes: u64) {
        self.play.spend(address, bytes);
        self.count_stored(bytes);
    }

    /// Copies stay for years, so they get only a share. Keys get a little more, so that seats outlast a full server.
    pub fn check_copy(&self, address: IpAddr, kept: Kept, growth: i64) -> Result<(), Shortage> {
        let Ok(bytes @ 1..) = u64::try_from(growth) else { return Ok(()) };
        let (share, in_all) = match kept {
            Kept::Items => (self.most_in_copies(), self.most_with_new_tables()),
            Kept::Keys => (self.most_in_copies() + self.most / 20, self.most),
        };
        let fits = self.in_copies.load(Ordering::Relaxed) + bytes <= share && self.stored() + bytes <= in_all;
        require(fits, Shortage::OfServer)?;
        self.copies.check(address, bytes).map_err(Shortage::OfAddress)
    }

    pub fn count_copy(&self, address: IpAddr, growth: i64) {
        let Ok(bytes @ 1..) = u64::try_from(growth) else { return self.free_copy(growth.unsigned_abs()) };
        self.copies.spend(address, bytes);
        self.in_copies.fetch_add(bytes, Ordering::Relaxed);
        self.count_stored(bytes);
    }

    pub fn free_copy(&self, bytes: u64) {
        for count in [&self.stored, &self.in_copies] {
            // Another server may have stored them since this one measured.
            count.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| Some(count.saturating_sub(bytes))).ok();
        }
    }

    pub fn count_stored(&self, bytes: u64) {
        self.stored.fetch_add(bytes, Ordering::Relaxed);
    }

    pub fn check_not_full(&self) -> Result<(), Problem> {
        if self.stored() < self.most { Ok(()) } else { Err(server_is_full()) }
    }

    pub fn set_measured(&self, bytes: u64, in_copies: u64) {
        self.stored.store(bytes, Ordering::Relaxed);
        self.in_copies.store(in_copies, Ordering::Relaxed);
        if in_copies > self.most_in_copies() / 10 * 9 {
            let (used, most) = (in_copies / MEBIBYTE, self.most_in_copies() / MEBIBYTE);
            tracing::warn!("players' copies take {used} of their {most} MiB. Raise --disk-mib");
        }
        if bytes > self.most_with_new_tables() {
            let (used, most) = (bytes / MEBIBYTE, self.most / MEBIBYTE);
            tracing::warn!("no new tables: {used} of {most} MiB are used. Raise --disk-mib, or lower --keep-days");
        }
    }

    /// Forgets the addresses that have all of their allowances.
    pub fn sweep(&self) {
        for allowance in [&self.new_tables, &self.play, &self.copies] {
            locked(&allowance.whole_again_at).retain(|_, time| *time > Instant::now());
        }
    }

    fn stored(&self) -> u64 {
        self.stored.load(Ordering::Relaxed)
    }

    fn most_in_copies(&self) -> u64 {
        self.most / 2
    }

    /// The last tenth lets the games that are under way finish.
    fn most_with_new_tables(&self) -> u64 {
        self.most - self.most / 10
    }
}

impl Allowance {
    fn check(&self, address: IpAddr, bytes: u64) -> Result<(), Problem> {
        let whole_again_at = locked(&self.whole_again_at).get(&address).copied();
        let owed = whole_again_at.map_or(Duration::ZERO, |time| time.saturating_duration_since(Instant::now()));
        let fits = owed + self.time_to_earn(bytes) <= TIME_TO_REFILL;
        require(fits, Fault::TooFast).map_err(|fault| Problem::new(fault, msg!("live-too-many-bytes")))
    }

    fn spend(&self, address: IpAddr, bytes: u64) {
        let (mut times, now) = (locked(&self.whole_again_at), Instant::now());
        let time = times.entry(address).or_insert(now);
        *time = now.max(*time) + self.time_to_earn(bytes);
    }

    fn time_to_earn(&self, bytes: u64) -> Duration {
        TIME_TO_REFILL.mul_f64(bytes as f64 / self.bytes as f64)
    }
}

fn server_is_full() -> Problem {
    Problem::new(Fault::Unavailable, msg!("live-server-full"))
}
