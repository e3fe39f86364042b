//! A table's events. Each is fetched only when its reader has taken the last, so nothing piles up.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::Event;
use futures::Stream;
use tokio::sync::watch;
use tokio::time::timeout;

use super::limits::StreamPermit;
use super::room::{News, Room};
use super::state::Server;
use super::upkeep::tell_who_is_here;
use crate::live::{PhoneId, Presence, Seq};
use crate::play::to_json;

const HEARTBEAT: Duration = Duration::from_secs(Presence::HEARTBEAT_SECONDS as u64);
const RECORDS_READ_AT_ONCE: u32 = 64;

pub struct Reader {
    server: Arc<Server>,
    room: Arc<Room>,
    phone: Option<PhoneId>,
    news: watch::Receiver<News>,
    /// The last record sent, and those that come next.
    after: Seq,
    due: VecDeque<Arc<str>>,
    here_as_sent: Option<Vec<PhoneId>>,
    _permit: StreamPermit,
}

impl Reader {
    pub fn new(server: Arc<Server>, room: Arc<Room>, phone: Option<PhoneId>, after: Seq, permit: StreamPermit) -> Self {
        room.attend(|attendance| attendance.arrive(phone));
        tell_who_is_here(&server, &room);
        let news = room.news.subscribe();
        Self { server, room, phone, news, after, due: VecDeque::new(), here_as_sent: None, _permit: permit }
    }

    /// It ends when the server stops or the database fails, and the phone then opens another.
    pub fn events(self) -> impl Stream<Item = Result<Event, Infallible>> {
        futures::stream::unfold(self, |mut reader| async {
            let stopping = reader.server.stopping.clone();
            let event = stopping.run_until_cancelled(reader.next()).await??;
            Some((Ok(event), reader))
        })
    }

    async fn next(&mut self) -> Option<Event> {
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
            } else if self.here_as_sent.as_ref() != Some(&here)
                || timeout(HEARTBEAT, self.news.changed()).await.is_err()
            {
                let presence = Presence { seq, phones: self.here_as_sent.insert(here).clone() };
                return Some(Event::default().event(Presence::EVENT).data(to_json(&presence)));
            }
        }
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

impl Drop for Reader {
    fn drop(&mut self) {
        self.room.attend(|attendance| attendance.leave(self.phone));
        tell_who_is_here(&self.server, &self.room);
    }
}
