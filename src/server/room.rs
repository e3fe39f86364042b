//! One table on this server: its folded journal, under a lock, and the news that its streams wait for.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{MappedMutexGuard, Mutex as TurnLock, MutexGuard, watch};
use tokio::task::block_in_place;

use super::database::{Database, Row};
use super::keys::Secrets;
use super::limits::{MOST_RECORDS, locked};
use super::presence::Attendance;
use super::problem::Problem;
use crate::games::RULEBOOKS;
use crate::live::{Digest, Fault, OutOfStep, PhoneId, Record, Seen, Seq, Table};
use crate::msg;
use crate::play::{LiveCode, to_json};
use crate::rules::require;

/// A stream that is further behind reads the database, so a slow reader costs no memory here.
const RECENT_RECORDS: usize = 16;
const LONGEST_RECENT_RECORD: usize = 4096;

pub struct Room {
    pub code: LiveCode,
    folded: TurnLock<Option<Folded>>,
    pub news: watch::Sender<News>,
    attendance: Mutex<Attendance>,
    last_used: Mutex<Instant>,
    /// How many moves and records it holds in memory.
    weight: AtomicUsize,
    pub has_bots: AtomicBool,
    pub are_bots_playing: AtomicBool,
}

pub struct Folded {
    pub table: Table,
    pub secrets: Secrets,
    /// The record that each command made.
    pub receipts: HashMap<(PhoneId, String), Seq>,
    pub refusals: i64,
    /// That of the journal up to each record.
    digests: Vec<Digest>,
    /// The table has a record that the database may lack, and must be read again.
    is_unsaved: bool,
}

#[derive(Default)]
pub struct News {
    pub seq: Seq,
    /// The JSON of the last records, up to `seq`.
    pub recent: VecDeque<Arc<str>>,
    pub here: Vec<PhoneId>,
}

impl Room {
    pub fn new(code: LiveCode) -> Self {
        Self {
            code,
            folded: TurnLock::default(),
            news: watch::Sender::default(),
            attendance: Mutex::default(),
            last_used: Mutex::new(Instant::now()),
            weight: AtomicUsize::default(),
            has_bots: AtomicBool::default(),
            are_bots_playing: AtomicBool::default(),
        }
    }

    /// The table as the database has it. Nobody else on this server can change it while this is held.
    pub async fn current(&self, database: &Database) -> Result<MappedMutexGuard<'_, Folded>, Problem> {
        let mut slot = self.folded.lock().await;
        *locked(&self.last_used) = Instant::now();
        slot.take_if(|folded| folded.is_unsaved);
        if slot.is_none() || database.is_shared() {
            let after = slot.as_ref().map_or(0, |folded| folded.table.ledger().seq);
            let rows = database.rows_after(self.code, after, MOST_RECORDS).await?;
            if !rows.is_empty() {
                let folded = match slot.take() {
                    Some(earlier) => earlier.continued(&rows)?,
                    None => {
                        let refusals = database.count_refusals(self.code).await?;
                        block_in_place(|| Folded::of_journal(&rows, refusals))?
                    }
                };
                self.publish(slot.insert(folded), rows.iter().map(|row| (row.seq, row.record.as_str())));
            }
        }
        MutexGuard::try_map(slot, Option::as_mut).map_err(|_| Problem::no_such_table())
    }

    /// It fails if there is no such table. A key never ends, so one that is known needs no look at the database.
    pub async fn phone_of(&self, database: &Database, key: Option<&str>) -> Result<Option<PhoneId>, Problem> {
        let holder = |folded: &Folded| folded.secrets.phone_of(key?);
        let known = self.folded.lock().await.as_ref().and_then(holder);
        Ok(if known.is_some() { known } else { holder(&*self.current(database).await?) })
    }

    /// Stores a record that the table has just made. It gives `false` if another server was first.
    pub async fn commit(
        &self,
        database: &Database,
        folded: &mut Folded,
        record: &Record,
        secrets: Secrets,
    ) -> Result<bool, Problem> {
        folded.is_unsaved = true;
        if record.seq > MOST_RECORDS {
            return Err(Problem::new(Fault::Refused, msg!("live-journal-full", thousands = MOST_RECORDS / 1000)));
        }
        let json = to_json(record);
        let row = Row { seq: record.seq, record: json.clone(), secrets: to_json(&secrets) };
        let is_stored = database.append(self.code, row).await?;
        if is_stored {
            folded.is_unsaved = false;
            folded.note(record, secrets);
            self.publish(folded, [(record.seq, json.as_str())]);
        }
        Ok(is_stored)
    }

    fn publish<'a>(&self, folded: &Folded, records: impl IntoIterator<Item = (Seq, &'a str)>) {
        let (session, last) = (folded.table.session(), folded.table.ledger().seq);
        self.weight.store(session.log().len() + last as usize, Ordering::Relaxed);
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
            news.seq > before
        });
    }

    /// Looks at who is here or changes it, and tells the streams of any difference.
    pub fn attend<T>(&self, change: impl FnOnce(&mut Attendance) -> T) -> T {
        let mut attendance = locked(&self.attendance);
        let (result, here) = (change(&mut attendance), attendance.everyone());
        self.news.send_if_modified(|news| std::mem::replace(&mut news.here, here) != news.here);
        result
    }

    pub fn weight(&self) -> usize {
        self.weight.load(Ordering::Relaxed)
    }

    pub fn time_unused(&self) -> Duration {
        locked(&self.last_used).elapsed()
    }

    /// Forgets the table until it is next needed, unless it is in use. Its streams stay open.
    pub fn unload(&self) {
        if let Ok(mut slot) = self.folded.try_lock() {
            *slot = None;
            self.weight.store(0, Ordering::Relaxed);
        }
    }
}

impl Folded {
    /// Refuses a caller that has read another history of this table.
    pub fn check_history(&self, seen: Option<Seen>) -> Result<(), Problem> {
        let digest_at = |seq: Seq| self.digests.get((seq as usize).checked_sub(1)?).copied();
        let is_ours = seen.is_none_or(|seen| digest_at(seen.seq) == Some(seen.digest));
        require(is_ours, Fault::Diverged).map_err(|fault| Problem::new(fault, msg!("live-other-history")))
    }

    fn of_journal(rows: &[Row], refusals: i64) -> Result<Self, OutOfStep> {
        let (records, secrets) = read(rows)?;
        let table = Table::of_journal(&records, RULEBOOKS)?;
        let (receipts, digests, is_unsaved) = (HashMap::new(), Vec::new(), false);
        let mut folded = Self { table, secrets: Secrets::default(), receipts, refusals, digests, is_unsaved };
        records.iter().zip(secrets).for_each(|(record, secrets)| folded.note(record, secrets));
        Ok(folded)
    }

    fn continued(mut self, rows: &[Row]) -> Result<Self, OutOfStep> {
        let (records, secrets) = read(rows)?;
        self.table.fold(&records)?;
        records.iter().zip(secrets).for_each(|(record, secrets)| self.note(record, secrets));
        Ok(self)
    }

    fn note(&mut self, record: &Record, secrets: Secrets) {
        self.secrets.add(secrets);
        self.digests.push(self.digests.last().copied().unwrap_or_default().after(record));
        self.receipts.extend(record.id.clone().filter(|id| !id.is_empty()).map(|id| ((record.phone, id), record.seq)));
    }
}

fn read(rows: &[Row]) -> Result<(Vec<Record>, Vec<Secrets>), OutOfStep> {
    let both =
        |row: &Row| Ok((serde_json::from_str::<Record>(&row.record)?, serde_json::from_str::<Secrets>(&row.secrets)?));
    rows.iter().map(both).collect::<serde_json::Result<_>>().map_err(|_| OutOfStep)
}
