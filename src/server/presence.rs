//! Who has a stream open at one table, on this server and on the others. None of it is in the journal.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use crate::live::PhoneId;

/// Another server's notice counts for this long, and it repeats it at each sweep.
const NOTICE_LIFE: Duration = Duration::from_secs(25);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StreamId(u64);

struct Visitor {
    /// A watcher has no key.
    phone: Option<PhoneId>,
    /// The server has ended this stream, and it counts until the phone opens the next.
    is_expected_back: bool,
}

pub struct Attendance {
    streams: HashMap<StreamId, Visitor>,
    streams_opened: u64,
    elsewhere: HashMap<String, (Vec<PhoneId>, Instant)>,
    last_seen: HashMap<PhoneId, Instant>,
    /// Those whose last stream counted as here for longer than they were.
    vanished: BTreeSet<PhoneId>,
    since: Instant,
}

impl Default for Attendance {
    fn default() -> Self {
        Self {
            streams: HashMap::new(),
            streams_opened: 0,
            elsewhere: HashMap::new(),
            last_seen: HashMap::new(),
            vanished: BTreeSet::new(),
            since: Instant::now(),
        }
    }
}

impl Attendance {
    pub fn arrive(&mut self, phone: Option<PhoneId>) -> StreamId {
        self.streams.retain(|_, earlier| !(earlier.is_expected_back && earlier.phone == phone));
        self.streams_opened += 1;
        let stream = StreamId(self.streams_opened);
        self.streams.insert(stream, Visitor { phone, is_expected_back: false });
        stream
    }

    pub fn expect_back(&mut self, stream: StreamId) {
        self.streams.entry(stream).and_modify(|visitor| visitor.is_expected_back = true);
    }

    /// Says whether the stream still counted.
    pub fn leave(&mut self, stream: StreamId) -> bool {
        let Some(Visitor { phone, .. }) = self.streams.remove(&stream) else { return false };
        phone.into_iter().for_each(|phone| self.see(phone));
        true
    }

    /// The same for a stream whose phone has gone without a word, and may have missed what was sent to it.
    pub fn give_up_on(&mut self, stream: StreamId) -> bool {
        let phone = self.streams.get(&stream).and_then(|visitor| visitor.phone);
        let has_left = self.leave(stream);
        self.vanished.extend(phone);
        has_left
    }

    pub fn see(&mut self, phone: PhoneId) {
        self.last_seen.insert(phone, Instant::now());
        self.vanished.remove(&phone);
    }

    /// Whether a phone is here, or has been since then.
    pub fn has_looked(&self, phone: PhoneId, since: Option<Instant>) -> bool {
        let was_here = self.last_seen.get(&phone).copied() >= since && !self.vanished.contains(&phone);
        was_here || self.everyone().contains(&phone)
    }

    /// Takes another server's notice, and says whether that server is new to this table.
    pub fn hear(&mut self, server: String, phones: Vec<PhoneId>) -> bool {
        let earlier = self.elsewhere.insert(server, (phones.clone(), Instant::now()));
        // Any that it has stopped naming were there until now.
        phones.iter().chain(earlier.iter().flat_map(|(phones, _)| phones)).for_each(|phone| self.see(*phone));
        earlier.is_none()
    }

    pub fn expire(&mut self) {
        self.elsewhere.retain(|_, (_, heard)| heard.elapsed() < NOTICE_LIFE);
    }

    pub fn has_streams(&self) -> bool {
        !self.streams.is_empty()
    }

    pub fn is_watched(&self) -> bool {
        self.has_streams() || !self.elsewhere.is_empty()
    }

    pub fn on_this_server(&self) -> Vec<PhoneId> {
        BTreeSet::from_iter(self.streams.values().filter_map(|visitor| visitor.phone)).into_iter().collect()
    }

    pub fn everyone(&self) -> Vec<PhoneId> {
        let elsewhere = self.elsewhere.values().flat_map(|(phones, _)| phones).copied();
        BTreeSet::from_iter(self.on_this_server().into_iter().chain(elsewhere)).into_iter().collect()
    }

    pub fn time_away(&self, phone: PhoneId) -> Duration {
        let seen = self.last_seen.get(&phone).unwrap_or(&self.since);
        if self.everyone().contains(&phone) { Duration::ZERO } else { seen.elapsed() }
    }
}
