//! Keeping a table's stream open and its queue moving, through locked screens, lost networks and restarted servers.

use std::pin::pin;

use eventsource_stream::Event;
use futures::{FutureExt, StreamExt};
use leptos::prelude::*;

use super::calls::{self, Following};
use super::link::{Link, set_if_other};
use crate::browser::clock::page_milliseconds;
use crate::browser::http::{sleep, within};
use crate::browser::{page, random, stream_turn};
use crate::live::{Fault, Phone, PhoneId, Presence, Signalled};
use crate::rules::keywords;
use crate::ui::task::Task;
use crate::ui::whereabouts::{Whereabouts, WhereaboutsHandle};

/// Two heartbeats and a half. An iPhone kills a stream in the background, and says nothing.
const LONGEST_SILENCE: u32 = Presence::HEARTBEAT_SECONDS * 2500;
/// A stream that ends sooner was not ended by a server in good health.
const SHORTEST_STREAM: f64 = Presence::HEARTBEAT_SECONDS as f64 * 1000.0;
const MOST_EVENTS_AT_ONCE: usize = 512;
const FIRST_WAIT: u32 = 250;
pub const LONGEST_WAIT: u32 = 3000;
const WAIT_FOR_LOST_TABLE: u32 = 60_000;
/// For a page that holds no stream. One that is hidden, or has been left alone for some minutes, looks less often.
pub const BETWEEN_LOOKS: u32 = 1000;
const BETWEEN_IDLE_LOOKS: u32 = 5000;
const LOOKS_UNTIL_IDLE: u32 = 300;

keywords! {
    Status { Connecting = "connecting", Connected = "connected", CutOff = "cut-off", Gone = "gone" }
}

enum Ending {
    /// The server ends a stream to learn whether this phone is still there.
    RanItsCourse,
    /// It was asked only for what is new.
    Looked,
    Broke,
}

#[derive(Clone, Copy)]
pub struct Connection {
    link: Link,
    pub status: RwSignal<Status>,
    pub here: RwSignal<Vec<PhoneId>>,
    /// Fires whenever the server has said that there is no more for now.
    pub caught_up: Trigger,
    /// The JSON of the signals that have come and have not been taken.
    pub heard: RwSignal<Vec<String>>,
    holds_stream: Memo<bool>,
    listening: Task,
    sending: Task,
}

impl Connection {
    pub fn open(link: Link) -> Self {
        let (status, here) = (RwSignal::new(Status::Connecting), RwSignal::default());
        let (has_turn, is_scored) = (stream_turn::follow(), link.is_scored);
        // A sheet's table has a stream already, and only this player writes to the sheet.
        let holds_stream = Memo::new(move |_| has_turn.get() && !is_scored.get() && !link.at.is_sheet);
        let (caught_up, heard, listening, sending) = (Trigger::new(), RwSignal::default(), Task::new(), Task::new());
        let connection = Self { link, status, here, caught_up, heard, holds_stream, listening, sending };
        let whereabouts = WhereaboutsHandle::get();
        let is_stranger = Memo::new(move |_| whereabouts.now() == Whereabouts::Undecided { is_stranger: true });
        // A stream says who is here by its key, so a new key needs a new stream. So does one that may have been revoked.
        Effect::watch(
            move || (link.pass.track(), holds_stream.track(), is_stranger.track()),
            move |_, _, _| connection.restart(),
            true,
        );
        // The tab that holds the stream has stored something.
        let look_now = move || (!holds_stream.get_untracked()).then(|| connection.listening.start(connection.listen()));
        Effect::watch(move || link.library.outdated.track(), move |(), _, _| look_now(), false);
        Effect::watch(move || link.queued.track(), move |(), _, _| connection.send_queue(), false);
        for event in ["visibilitychange", "pageshow", "online", "offline"] {
            page::on_window(event, move |_| {
                if !document().hidden() {
                    connection.restart();
                }
            });
        }
        connection
    }

    pub fn is_down(self) -> bool {
        matches!(self.status.get(), Status::CutOff | Status::Gone)
    }

    fn restart(self) {
        self.listening.start(self.listen());
        self.sending.stop();
        self.send_queue();
    }

    async fn listen(self) {
        let (mut wait, mut looks) = (FIRST_WAIT, 0);
        loop {
            let fault = match self.follow_stream().await {
                Ok(Ending::RanItsCourse) => continue,
                Ok(Ending::Looked) => {
                    looks += 1;
                    let is_idle = looks > LOOKS_UNTIL_IDLE || document().hidden() || self.link.at.is_sheet;
                    sleep(if is_idle { BETWEEN_IDLE_LOOKS } else { BETWEEN_LOOKS }).await;
                    continue;
                }
                ending => ending.err(),
            };
            if self.status.get_untracked() == Status::Connected {
                wait = FIRST_WAIT;
            }
            let is_gone = fault == Some(Fault::NotFound);
            set_if_other(self.status, if is_gone { Status::Gone } else { Status::CutOff });
            if fault == Some(Fault::UnknownKey) {
                self.link.set_pass(None);
            }
            sleep(if is_gone { WAIT_FOR_LOST_TABLE } else { next_wait(&mut wait) }).await;
        }
    }

    async fn follow_stream(self) -> Result<Ending, Fault> {
        let (Link { at, phone, .. }, pass) = (self.link, self.link.pass.get_untracked());
        let seen = || phone.read_value().confirmed().ledger().seen();
        let following = if self.holds_stream.get_untracked() { Following::Briefly } else { Following::Once };
        let resumed = match seen() {
            Some(seen) => calls::events(at, pass.clone(), Some(seen), following).await,
            None => Err(Fault::Diverged),
        };
        let events = match resumed {
            Err(Fault::Diverged) => {
                self.link.rejoin(&calls::fetch_records(at, pass.clone(), None).await?)?;
                calls::events(at, pass, seen(), following).await?
            }
            resumed => resumed?,
        };
        let (mut batches, opened) = (pin!(events.ready_chunks(MOST_EVENTS_AT_ONCE)), page_milliseconds());
        loop {
            match within(LONGEST_SILENCE, batches.next().map(Some)).await {
                Some(Some(events)) => {
                    if !self.take(events) {
                        return Ok(Ending::Broke);
                    }
                }
                Some(None) if following == Following::Once => return Ok(Ending::Looked),
                Some(None) if page_milliseconds() - opened > SHORTEST_STREAM => return Ok(Ending::RanItsCourse),
                Some(None) | None => return Ok(Ending::Broke),
            }
        }
    }

    /// Gives `false` if the events do not follow from this phone's table.
    fn take(self, events: Vec<Event>) -> bool {
        let (beats, mut records): (Vec<_>, Vec<_>) =
            events.into_iter().partition(|event| event.event == Presence::EVENT);
        for signal in records.extract_if(.., |event| event.event == Signalled::EVENT) {
            self.heard.update(|heard| heard.extend((heard.len() < MOST_EVENTS_AT_ONCE).then_some(signal.data)));
        }
        let before = self.link.phone.read_value().confirmed().ledger().seq;
        let presence = beats.last().and_then(|beat| serde_json::from_str::<Presence>(&beat.data).ok());
        let records: Result<Vec<_>, _> = records.iter().map(|event| serde_json::from_str(&event.data)).collect();
        let Some(records) = records.ok().filter(|_| presence.as_ref().is_none_or(|presence| presence.seq >= before))
        else {
            self.link.start_over();
            return false;
        };
        if !records.is_empty() && !self.link.receive(&records) {
            return false;
        }
        if let Some(Presence { phones, .. }) = presence {
            set_if_other(self.here, phones);
            // It may be waiting out a failure that is over.
            if self.status.get_untracked() == Status::CutOff {
                self.sending.stop();
                self.send_queue();
            }
            set_if_other(self.status, Status::Connected);
            self.caught_up.notify();
        }
        true
    }

    fn send_queue(self) {
        if !self.sending.is_running() {
            self.sending.start(self.send());
        }
    }

    async fn send(self) {
        let (Link { at, phone, .. }, mut wait) = (self.link, FIRST_WAIT);
        // Starting a request takes long enough to hold up the tap's own frame.
        sleep(0).await;
        let next = |phone: &Phone| {
            Some((phone.pass()?.clone(), phone.next_to_send()?.clone(), phone.confirmed().ledger().seen()?))
        };
        while let Some((pass, request, seen)) = phone.with_value(next) {
            match calls::command(at, &pass, &request, seen).await {
                // A new stream is refused too, and then the phone rejoins or gives up its key.
                Err(Fault::Diverged | Fault::UnknownKey) => {
                    self.listening.start(self.listen());
                    break;
                }
                // With the table gone, the queue stays for whoever goes on with one phone.
                Err(Fault::NotFound) if self.status.get_untracked() != Status::Connected => {
                    sleep(WAIT_FOR_LOST_TABLE).await
                }
                Err(fault) if fault.is_passing() => sleep(next_wait(&mut wait)).await,
                answer => {
                    self.link.answered(&request.id, answer);
                    // The rest of the queue waits for its record, which no stream will bring.
                    if !self.holds_stream.get_untracked() {
                        self.listening.start(self.listen());
                    }
                }
            }
        }
        self.sending.stop();
    }
}

/// It doubles, and varies so that a room of phones does not come back as one.
fn next_wait(wait: &mut u32) -> u32 {
    let now = std::mem::replace(wait, (*wait * 2).min(LONGEST_WAIT));
    now / 2 + (random::bits() % u64::from(now)) as u32
}
