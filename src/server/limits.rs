//! How much one caller may ask of this server. `docs/server.md` lists these, and thirty phones may share an address.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::problem::Problem;
use crate::live::{Fault, PhoneId, Signal};
use crate::msg;
use crate::play::LiveCode;
use crate::words::Message;

pub const MOST_COMMAND_BYTES: usize = 16 << 10;
/// Of each, for one table.
pub const MOST_RECORDS: u32 = 20_000;
pub const MOST_STORED_REFUSALS: i64 = 20_000;

/// So many at once, and then one more in each period.
struct Rate(u32, Duration);

const CALLS: Rate = Rate(10_000, Duration::from_millis(1));
const NEW_TABLES: Rate = Rate(200, Duration::from_secs(10));
const WRONG_CODES: Rate = Rate(60, Duration::from_secs(2));
const NEW_PLAYERS: Rate = Rate(200, Duration::from_secs(60));
const WRONG_LINK_CODES: Rate = Rate(20, Duration::from_secs(30));
const COMMANDS: Rate = Rate(1_000, Duration::from_millis(50));
const REACTIONS: Rate = Rate(5, Duration::from_secs(3));
const POINTS: Rate = Rate(10, Duration::from_secs(1));
const PLANS: Rate = Rate(30, Duration::from_millis(500));
/// A command counts once more for this many moves in its game, since an undo replays them.
const MOVES_TO_A_COMMAND: usize = 2_000;
const STREAMS_FOR_AN_ADDRESS: usize = 300;
const STREAMS_IN_ALL: usize = 20_000;

type ByPhone = DefaultKeyedRateLimiter<(LiveCode, PhoneId)>;

pub struct Limits {
    calls: DefaultKeyedRateLimiter<IpAddr>,
    new_tables: DefaultKeyedRateLimiter<IpAddr>,
    new_players: DefaultKeyedRateLimiter<IpAddr>,
    pub table_codes: Guesses,
    pub link_codes: Guesses,
    commands: ByPhone,
    reactions: ByPhone,
    points: ByPhone,
    plans: ByPhone,
    /// Each open stream holds a copy of its address's counter, and one of `all_streams`.
    streams: Mutex<HashMap<IpAddr, Arc<()>>>,
    all_streams: Arc<()>,
    times: usize,
}

/// The wrong codes of one kind that each address has tried.
pub struct Guesses {
    wrong: DefaultKeyedRateLimiter<IpAddr>,
    /// Until when each may try no code, right or wrong.
    guessers: Mutex<HashMap<IpAddr, Instant>>,
    pause: Duration,
}

/// Counts as an open stream until it is dropped.
pub struct StreamPermit {
    _counters: [Arc<()>; 2],
}

impl Limits {
    pub fn new(times: NonZeroU32) -> Self {
        Self {
            calls: CALLS.limiter(times),
            new_tables: NEW_TABLES.limiter(times),
            new_players: NEW_PLAYERS.limiter(times),
            table_codes: Guesses::new(&WRONG_CODES, times),
            link_codes: Guesses::new(&WRONG_LINK_CODES, times),
            commands: COMMANDS.limiter(NonZeroU32::MIN),
            reactions: REACTIONS.limiter(NonZeroU32::MIN),
            points: POINTS.limiter(NonZeroU32::MIN),
            plans: PLANS.limiter(NonZeroU32::MIN),
            streams: Mutex::default(),
            all_streams: Arc::default(),
            times: times.get() as usize,
        }
    }

    pub fn count_call(&self, address: IpAddr) -> Result<(), Problem> {
        self.calls.check_key(&address).map_err(|_| too_fast(msg!("live-too-many-calls")))
    }

    pub fn count_new_table(&self, address: IpAddr) -> Result<(), Problem> {
        self.new_tables.check_key(&address).map_err(|_| too_fast(msg!("live-too-many-tables")))
    }

    pub fn count_command(&self, table: LiveCode, phone: PhoneId, moves: usize) -> Result<(), Problem> {
        let weight = NonZeroU32::MIN.saturating_add((moves / MOVES_TO_A_COMMAND) as u32);
        let is_allowed = self.commands.check_key_n(&(table, phone), weight).is_ok_and(|verdict| verdict.is_ok());
        is_allowed.then_some(()).ok_or_else(|| too_fast(msg!("live-too-many-calls")))
    }

    pub fn count_signal(&self, table: LiveCode, phone: PhoneId, signal: &Signal) -> Result<(), Problem> {
        let limiter = match signal {
            Signal::React(_) => &self.reactions,
            Signal::Point { .. } => &self.points,
            Signal::Plan(_) => &self.plans,
        };
        limiter.check_key(&(table, phone)).map_err(|_| too_fast(msg!("live-too-many-calls")))
    }

    /// It counts one if so.
    pub fn allows_new_player(&self, address: IpAddr) -> bool {
        self.new_players.check_key(&address).is_ok()
    }

    pub fn check_not_guessing(&self, address: IpAddr) -> Result<(), Problem> {
        if self.table_codes.is_guessing(address) { Err(too_fast(msg!("live-too-many-codes"))) } else { Ok(()) }
    }

    pub fn open_stream(&self, address: IpAddr) -> Result<StreamPermit, Problem> {
        let mut streams = locked(&self.streams);
        let own = streams.entry(address).or_default();
        let has_room = Arc::strong_count(own) <= STREAMS_FOR_AN_ADDRESS * self.times
            && Arc::strong_count(&self.all_streams) <= STREAMS_IN_ALL;
        let permit = has_room.then(|| StreamPermit { _counters: [own.clone(), self.all_streams.clone()] });
        permit.ok_or_else(|| too_fast(msg!("live-too-many-streams")))
    }

    /// Forgets the callers that are well within every limit.
    pub fn sweep(&self) {
        [&self.calls, &self.new_tables, &self.new_players].into_iter().for_each(RateLimiter::retain_recent);
        [&self.commands, &self.reactions, &self.points, &self.plans].into_iter().for_each(RateLimiter::retain_recent);
        [&self.table_codes, &self.link_codes].into_iter().for_each(Guesses::sweep);
        locked(&self.streams).retain(|_, counter| Arc::strong_count(counter) > 1);
    }
}

impl Guesses {
    fn new(rate: &Rate, times: NonZeroU32) -> Self {
        Self { wrong: rate.limiter(times), guessers: Mutex::default(), pause: rate.1 }
    }

    pub fn count_wrong(&self, address: IpAddr) {
        if self.wrong.check_key(&address).is_err() {
            locked(&self.guessers).insert(address, Instant::now() + self.pause);
        }
    }

    pub fn is_guessing(&self, address: IpAddr) -> bool {
        locked(&self.guessers).get(&address).is_some_and(|until| *until > Instant::now())
    }

    fn sweep(&self) {
        self.wrong.retain_recent();
        locked(&self.guessers).retain(|_, until| *until > Instant::now());
    }
}

impl Rate {
    fn limiter<K: Clone + Eq + Hash>(&self, times: NonZeroU32) -> DefaultKeyedRateLimiter<K> {
        let burst = times.saturating_mul(NonZeroU32::new(self.0).unwrap_or(NonZeroU32::MIN));
        let quota = Quota::with_period(self.1 / times.get()).unwrap_or(Quota::per_second(times));
        RateLimiter::keyed(quota.allow_burst(burst))
    }
}

/// What these locks guard stays sound if a holder panics.
pub fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn too_fast(why: Message) -> Problem {
    Problem::new(Fault::TooFast, why)
}
