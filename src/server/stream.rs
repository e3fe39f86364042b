//! A table's events. Each is fetched only when its reader has taken the last, so nothing piles up.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::Event;
use futures::Stream;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::caller::Caller;
use super::deadline::in_time;
use super::folded::Kind;
use super::keys::Holder;
use super::limits::StreamPermit;
use super::members;
use super::room::{News, Room};
use super::state::Server;
use super::stay::Stay;
use crate::live::{PhoneId, Presence, Seq, Signalled};
use crate::play::to_json;

const HEARTBEAT: Duration = Duration::from_secs(Presence::HEARTBEAT_SECONDS as u64);
const RECORDS_READ_AT_ONCE: u32 = 64;

pub struct Reader {
    server: Arc<Server>,
    room: Arc<Room>,
    /// Without these it ends once it has caught up, and has said who is here.
    following: Option<(Stay, StreamPermit)>,
    news: watch::Receiver<News>,
    /// The last record sent, and those that come next.
    after: Seq,
    due: VecDeque<Arc<str>>,
    here_as_sent: Option<Vec<PhoneId>>,
    asks_for_signals: bool,
    /// How many of the table's signals it has passed. They begin once it has caught up, with the plans so far.
    signals_passed: Option<usize>,
    earlier_plans: Vec<Arc<str>>,
    /// At a group's table, whose reader may be removed while the stream is open.
    visitor: Option<(Caller, Option<Holder>)>,
}

impl Reader {
    pub fn new(server: Arc<Server>, room: Arc<Room>, after: Seq, asks_for_signals: bool) -> Self {
        let news = room.news.subscribe();
        let (following, due, here_as_sent, signals_passed, earlier_plans, visitor) = Default::default();
        Self {
            server,
            room,
            following,
            news,
            after,
            due,
            here_as_sent,
            asks_for_signals,
            signals_passed,
            earlier_plans,
            visitor,
        }
    }

    /// Makes it wait for what comes next.
    pub fn follow(&mut self, stay: Stay, permit: StreamPermit, visitor: (Caller, Option<Holder>)) {
        self.following = Some((stay, permit));
        self.visitor = (self.room.kind() == Kind::OfGroup).then_some(visitor);
    }

    /// It ends when its time is up, the server stops or the database fails, and the phone then opens another.
    pub fn events(self) -> impl Stream<Item = Result<Event, Infallible>> {
        futures::stream::unfold(self, |mut reader| async {
            let stopping = reader.server.stopping.clone();
            let event = stopping.run_until_cancelled(reader.next()).await??;
            Some((Ok(event), reader))
        })
    }

    async fn next(&mut self) -> Option<Event> {
        if let Some(json) = self.earlier_plans.pop() {
            return Some(Event::default().event(Signalled::EVENT).data(&*json));
        }
        if self.following.is_none() && self.here_as_sent.is_some() {
            return None;
        }
        loop {
            if let Some(json) = self.due.pop_front() {
                self.after += 1;
                return Some(Event::default().id(self.after.to_string()).data(&*json));
            }
            let (seq, here) = self.read_news();
            if seq > self.after {
                if self.due.is_empty() {
                    self.read_database().await?;
                }
                self.check_still_let_in().await?;
            } else if let Some(json) = self.next_signal() {
                self.check_still_let_in().await?;
                return Some(Event::default().event(Signalled::EVENT).data(&*json));
            } else if self.here_as_sent.is_some() && self.following.as_mut()?.0.end_if_due() {
                return None;
            } else if self.here_as_sent.as_ref() != Some(&here) || self.is_silent_for_long().await {
                self.check_still_let_in().await?;
                self.begin_signals();
                let presence = Presence { seq, phones: self.here_as_sent.insert(here).clone() };
                return Some(Event::default().event(Presence::EVENT).data(to_json(&presence)));
            }
        }
    }

    fn begin_signals(&mut self) {
        if self.asks_for_signals && self.signals_passed.is_none() {
            let news = self.news.borrow();
            self.signals_passed = Some(news.signals_sent);
            self.earlier_plans.extend(news.plans.values().cloned());
        }
    }

    fn next_signal(&mut self) -> Option<Arc<str>> {
        let (news, passed) = (self.news.borrow(), self.signals_passed.as_mut()?);
        let behind = (news.signals_sent - *passed).min(news.signals.len());
        let json = news.signals.get(news.signals.len() - behind)?.clone();
        *passed = news.signals_sent - behind + 1;
        Some(json)
    }

    async fn check_still_let_in(&self) -> Option<()> {
        let Some((caller, holder)) = &self.visitor else { return Some(()) };
        in_time(members::admit(&self.server, &self.room, caller, holder.as_ref())).await.ok()
    }

    /// Waits for news, until a heartbeat or the stream's end is due.
    async fn is_silent_for_long(&mut self) -> bool {
        let heartbeat = Instant::now() + HEARTBEAT;
        let end = self.following.as_ref().and_then(|(stay, _)| stay.end());
        let deadline = end.map_or(heartbeat, |end| end.min(heartbeat));
        timeout_at(deadline, self.news.changed()).await.is_err()
    }

    /// Takes what is due from the recent records, if they go back far enough.
    fn read_news(&mut self) -> (Seq, Vec<PhoneId>) {
        let news = self.news.borrow_and_update();
        if let Some(first) = news.recent.len().checked_sub(news.seq.saturating_sub(self.after) as usize) {
            self.due.extend(news.recent.range(first..).cloned());
        }
        (news.seq, news.here.clone())
    }

    async fn read_database(&mut self) -> Option<()> {
        let rows = self.server.database.rows_after(self.room.code, self.after, RECORDS_READ_AT_ONCE).await.ok()?;
        self.due.extend(rows.into_iter().map(|row| row.record.into()));
        self.due.front().map(drop)
    }
}
