//! Who has a stream open at one table, on this server and on the others. None of it is in the journal.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use crate::live::PhoneId;

/// Another server's notice counts for this long, and it repeats it at each sweep.
const NOTICE_LIFE: Duration = Duration::from_secs(25);

pub struct Attendance {
    /// One for each stream. A watcher has no key.
    streams: Vec<Option<PhoneId>>,
    elsewhere: HashMap<String, (Vec<PhoneId>, Instant)>,
    last_seen: HashMap<PhoneId, Instant>,
    since: Instant,
}

impl Default for Attendance {
    fn default() -> Self {
        Self { streams: Vec::new(), elsewhere: HashMap::new(), last_seen: HashMap::new(), since: Instant::now() }
    }
}

impl Attendance {
    pub fn arrive(&mut self, phone: Option<PhoneId>) {
        self.streams.push(phone);
    }

    pub fn leave(&mut self, phone: Option<PhoneId>) {
        if let Some(index) = self.streams.iter().position(|other| *other == phone) {
            self.streams.swap_remove(index);
        }
        phone.into_iter().for_each(|phone| self.see(phone));
    }

    pub fn see(&mut self, phone: PhoneId) {
        self.last_seen.insert(phone, Instant::now());
    }

    /// Takes another server's notice, and says whether that server is new to this table.
    pub fn hear(&mut self, server: String, phones: Vec<PhoneId>) -> bool {
        phones.iter().for_each(|phone| self.see(*phone));
        self.elsewhere.insert(server, (phones, Instant::now())).is_none()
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
        BTreeSet::from_iter(self.streams.iter().flatten().copied()).into_iter().collect()
    }

    pub fn everyone(&self) -> Vec<PhoneId> {
        let elsewhere = self.elsewhere.values().flat_map(|(phones, _)| phones);
        BTreeSet::from_iter(self.streams.iter().flatten().chain(elsewhere).copied()).into_iter().collect()
    }

    pub fn time_away(&self, phone: PhoneId) -> Duration {
        let seen = self.last_seen.get(&phone).unwrap_or(&self.since);
        if self.everyone().contains(&phone) { Duration::ZERO } else { seen.elapsed() }
    }
}
