//! One table on this server: its folded journal, under a lock, and the news that its streams wait for.

use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use tokio::sync::{MappedMutexGuard, Mutex as TurnLock, MutexGuard, watch};

use super::database::{Database, Row};
use super::effort::Effort;
use super::folded::{Folded, Kind};
use super::keys::{Credential, Holder, Secrets};
use super::limits::{MOST_RECORDS, locked};
use super::memory::Share;
use super::presence::Attendance;
use super::problem::Problem;
use crate::live::{Change, Fault, PhoneId, Record, Seq, Signal, Signalled};
use crate::msg;
use crate::play::{LiveCode, to_json};

/// A stream that is further behind reads the database, so a slow reader costs no memory here.
const RECENT_RECORDS: usize = 16;
const LONGEST_RECENT_RECORD: usize = 4096;
/// A stream that is further behind misses some.
const RECENT_SIGNALS: usize = 8;

pub struct Room {
    pub code: LiveCode,
    folded: TurnLock<Option<Folded>>,
    pub news: watch::Sender<News>,
    attendance: Mutex<Attendance>,
    last_used: Mutex<Instant>,
    /// What the bots store is counted against it.
    pub last_caller: Mutex<IpAddr>,
    memory: Share,
    /// A record got no answer from the database, and may yet turn up there.
    is_in_doubt: AtomicBool,
    pub has_bots: AtomicBool,
    pub are_bots_playing: AtomicBool,
    pub is_follow_up_due: AtomicBool,
    /// With whether it is played at each one's own pace. It is known once the table has been read.
    kind: OnceLock<(Kind, bool)>,
}

#[derive(Default)]
pub struct News {
    pub seq: Seq,
    /// The JSON of the last records, up to `seq`.
    pub recent: VecDeque<Arc<str>>,
    /// When this server had the last of them.
    pub changed: Option<Instant>,
    pub is_over: bool,
    pub seated: Vec<PhoneId>,
    pub here: Vec<PhoneId>,
    /// How many signals there have been, and the JSON of the last.
    pub signals_sent: usize,
    pub signals: VecDeque<Arc<str>>,
    /// The JSON of each seated phone's latest plan, for the streams that open later.
    pub plans: BTreeMap<PhoneId, Arc<str>>,
}

impl News {
    pub fn may_call_for_notices(&self) -> bool {
        self.is_over || self.seated.iter().any(|phone| !self.here.contains(phone))
    }
}

impl Room {
    pub fn new(code: LiveCode, memory: Share) -> Self {
        Self {
            code,
            folded: TurnLock::default(),
            news: watch::Sender::default(),
            attendance: Mutex::default(),
            last_used: Mutex::new(Instant::now()),
            last_caller: Mutex::new(Ipv6Addr::UNSPECIFIED.into()),
            memory,
            is_in_doubt: AtomicBool::default(),
            has_bots: AtomicBool::default(),
            are_bots_playing: AtomicBool::default(),
            is_follow_up_due: AtomicBool::default(),
            kind: OnceLock::new(),
        }
    }

    /// The table as the database has it. Nobody else on this server can change it while this is held.
    pub async fn current(&self, database: &Database) -> Result<MappedMutexGuard<'_, Folded>, Problem> {
        let mut slot = self.folded.lock().await;
        *locked(&self.last_used) = Instant::now();
        if let Some(unsaved) = slot.take_if(|folded| folded.is_unsaved) {
            self.memory.set(0);
            unsaved.effort().spend(|| drop(unsaved));
        }
        if slot.is_none() || database.is_shared() || self.is_in_doubt() {
            let after = slot.as_ref().map_or(0, |folded| folded.table.ledger().seq);
            let rows = database.rows_after(self.code, after, MOST_RECORDS).await?;
            if let Some(first) = rows.first() {
                let reading = Effort::of(rows.len(), first.record.len());
                let folded = match slot.take() {
                    Some(earlier) => earlier.effort().max(reading).spend(|| earlier.continued(&rows)),
                    None => {
                        let refusals = database.count_refusals(self.code).await?;
                        reading.spend_in_turn(|| Folded::of_journal(&rows, refusals)).await
                    }
                };
                let folded = slot.insert(folded.inspect_err(|_| self.memory.set(0))?);
                self.publish(folded, rows.iter().map(|row| (row.seq, row.record.as_str())));
            }
        }
        MutexGuard::try_map(slot, Option::as_mut).map_err(|_| Problem::no_such_table())
    }

    /// It fails if there is no such table. A table never loses a key, so one that is known needs no look at the journal.
    pub async fn holder(&self, database: &Database, named: Option<&Credential>) -> Result<Option<Holder>, Problem> {
        let holder = |folded: &Folded| folded.secrets.named_by(named?);
        let known = self.folded.lock().await.as_ref().and_then(holder);
        Ok(if known.is_some() { known } else { holder(&*self.current(database).await?) })
    }

    /// Stores a record that the table has just made, and gives its size. It gives `None` if its `seq` was taken.
    ///
    /// It may fail or be dropped with the record still on its way. That is safe, since the journal has room for one record
    /// at each `seq`: a command that is sent again either finds its first record there, or takes its place.
    pub async fn commit(
        &self,
        database: &Database,
        folded: &mut Folded,
        record: &Record,
        secrets: Secrets,
    ) -> Result<Option<u64>, Problem> {
        folded.is_unsaved = true;
        if record.seq > MOST_RECORDS {
            return Err(Problem::new(Fault::Refused, msg!("live-journal-full", thousands = MOST_RECORDS / 1000)));
        }
        let json = to_json(record);
        let row = Row { seq: record.seq, record: json.clone(), secrets: to_json(&secrets) };
        let bytes = row.bytes();
        self.is_in_doubt.store(true, Ordering::Relaxed);
        let is_stored = database.append(self.code, row).await?;
        self.is_in_doubt.store(false, Ordering::Relaxed);
        if is_stored {
            folded.is_unsaved = false;
            match record.change {
                // The moves are weighed again.
                Change::Undone { .. } => folded.effort().spend(|| folded.note(record, secrets)),
                _ => folded.note(record, secrets),
            }
            self.publish(folded, [(record.seq, json.as_str())]);
        }
        Ok(is_stored.then_some(bytes))
    }

    fn publish<'a>(&self, folded: &Folded, records: impl IntoIterator<Item = (Seq, &'a str)>) {
        let (session, last) = (folded.table.session(), folded.table.ledger().seq);
        self.memory.set(folded.bytes());
        self.kind.get_or_init(|| (folded.kind(), folded.table.finished().is_some()));
        self.has_bots.store(session.has_bots() && !session.referee().is_over(), Ordering::Relaxed);
        self.news.send_if_modified(|news| {
            let before = news.seq;
            for (seq, json) in records.into_iter().filter(|(seq, _)| *seq > before) {
                news.seq = seq;
                if json.len() > LONGEST_RECENT_RECORD || (last - seq) as usize >= RECENT_RECORDS {
                    news.recent.clear();
                } else {
                    news.recent.drain(..news.recent.len().saturating_sub(RECENT_RECORDS - 1));
                    news.recent.push_back(json.into());
                }
            }
            if news.seq > before {
                (news.changed, news.is_over) = (Some(Instant::now()), session.referee().is_over());
                news.seated = session.header().seats().iter().filter_map(|sitter| sitter.phone).collect();
            }
            news.seq > before
        });
    }

    pub fn signal(&self, signalled: &Signalled) {
        let json: Arc<str> = to_json(signalled).into();
        self.news.send_modify(|news| {
            if let Signal::Plan(_) = signalled.signal {
                news.plans.retain(|phone, _| news.seated.contains(phone));
                news.plans.insert(signalled.phone, json.clone());
            }
            news.signals.drain(..news.signals.len().saturating_sub(RECENT_SIGNALS - 1));
            news.signals.push_back(json);
            news.signals_sent += 1;
        });
    }

    pub fn kind(&self) -> Kind {
        self.kind.get().map(|(kind, _)| *kind).unwrap_or_default()
    }

    pub fn is_at_own_pace(&self) -> bool {
        self.kind.get().is_some_and(|(_, own_pace)| *own_pace)
    }

    /// Looks at who is here or changes it, and tells the streams of any difference.
    pub fn attend<T>(&self, change: impl FnOnce(&mut Attendance) -> T) -> T {
        let mut attendance = locked(&self.attendance);
        let (result, here) = (change(&mut attendance), attendance.everyone());
        self.news.send_if_modified(|news| std::mem::replace(&mut news.here, here) != news.here);
        result
    }

    pub fn is_loaded(&self) -> bool {
        self.memory.bytes() > 0
    }

    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt.load(Ordering::Relaxed)
    }

    pub fn time_unused(&self) -> Duration {
        locked(&self.last_used).elapsed()
    }

    /// Forgets the table until it is next needed, unless it is in use. Its streams stay open.
    pub fn unload(&self) {
        if let Ok(mut slot) = self.folded.try_lock() {
            *slot = None;
            self.memory.set(0);
        }
    }
}
