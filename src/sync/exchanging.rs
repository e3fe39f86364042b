//! What a device sends to the server, and what it makes of the answer.

use serde::{Deserialize, Serialize};

use super::books::{Desk, STATE, UNSENT};
use super::travelling::travels;
use super::wire::{Batch, Change, Exchange, Exchanged, MOST_TABLE_KEYS, MOST_TEXT_BYTES, Stamp, Versions};
use crate::live::Kept;
use crate::play::to_json;
use crate::saves::{Sides, pass_key};

const BYTES_IN_A_BATCH: usize = 512 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sending {
    Everything,
    /// For a copy that is full.
    Deletions,
}

#[derive(Serialize, Deserialize)]
struct State {
    player: String,
    /// Of this library's last batch.
    stamp: Stamp,
    seen: Versions,
    /// What had been seen when the server last had no more. This library is at least as new as anything in there.
    whole: Versions,
    /// It is sent until it is answered, so that a lost answer never makes the device's own change look like another's.
    under_way: Option<Batch>,
}

impl Desk<'_> {
    /// Whose copy this library is kept in step with.
    pub fn player(&self) -> Option<String> {
        self.state().map(|state| state.player)
    }

    /// What it has seen of that copy.
    pub fn seen(&self) -> Versions {
        self.state().map(|state| state.seen).unwrap_or_default()
    }

    /// From now on it is kept in step with this player's copy, into which all that it holds is merged.
    pub fn follow(&mut self, player: &str, random: u64) {
        if self.player().as_deref() != Some(player) {
            self.start_over(player.to_owned(), Versions::new(), random);
        }
    }

    /// The same, unless it has been in step with another player's, which only its owner may undo. Says whether it does.
    pub fn follow_unless_another(&mut self, player: &str, random: u64) -> bool {
        let is_free = self.state().is_none_or(|state| state.player == player || state.seen.is_empty());
        is_free.then(|| self.follow(player, random)).is_some()
    }

    /// `None` if it follows nobody.
    pub fn next_exchange(&mut self, sending: Sending, random: u64) -> Option<Exchange> {
        let mut state = self.state()?;
        if state.under_way.is_none() && state.seen == state.whole {
            let changes = self.unsent_changes(sending);
            if !changes.is_empty() {
                // A phone can be cloned with all that it stores. Uneven steps keep the two from using one stamp.
                state.stamp.number += 1 + random % (1 << 16);
                state.under_way = Some(Batch { stamp: state.stamp.clone(), changes });
                self.store_state(&state);
            }
        }
        let table_keys = self.unsent_table_keys().into_iter().map(|(_, table_key)| table_key);
        let table_keys = table_keys.filter(|_| sending == Sending::Everything).take(MOST_TABLE_KEYS).collect();
        Some(Exchange { player: state.player, seen: state.seen, batch: state.under_way, table_keys })
    }

    /// For a batch that the server has said it will not take. Its changes stay unsent.
    pub fn withdraw(&mut self, asked: &Exchange) {
        if let Some(state) = self.state_that_asked(asked) {
            self.store_state(&State { under_way: None, ..state });
        }
    }

    /// Takes the server's answer in, and says whether another exchange should follow at once.
    pub fn absorb(&mut self, asked: &Exchange, answer: &Exchanged, sending: Sending, random: u64) -> bool {
        let Some(mut state) = self.state_that_asked(asked) else { return true };
        if state.seen.iter().any(|(writer, number)| !covers(&answer.head, writer, *number)) {
            // The server has been restored. Under a new name, what this library sends again hides that from nobody.
            self.start_over(state.player, state.whole, random);
            return true;
        }
        for (key, _) in self.unsent_table_keys().iter().filter(|(_, table_key)| asked.table_keys.contains(table_key)) {
            self.set_base(key, None);
        }
        let latest = answer.head.get(&state.stamp.writer).copied().unwrap_or(0);
        let taken = state.under_way.take().filter(|batch| batch.stamp.number == latest);
        for Change { key, text } in taken.into_iter().flat_map(|batch| batch.changes) {
            self.server_has(&key, text);
        }
        for Batch { stamp, changes } in &answer.news {
            for Change { key, text } in changes.iter().filter(|change| travels(&change.key)) {
                if !covers(&state.whole, &stamp.writer, stamp.number) {
                    self.take_news(key, text.as_deref(), !state.whole.is_empty());
                }
                self.server_has(key, text.clone());
            }
        }
        (state.seen, state.stamp.number) = (answer.seen.clone(), state.stamp.number.max(latest));
        if state.seen == answer.head {
            state.whole.clone_from(&state.seen);
        }
        self.store_state(&state);
        state.seen != answer.head || !self.unsent_changes(sending).is_empty()
    }

    fn take_news(&mut self, key: &str, theirs: Option<&str>, is_fresh: bool) {
        let (ours, base) = (self.read(key), self.base_of(key));
        let merged = match (base.as_deref(), ours.as_deref(), theirs) {
            (None, None, Some(theirs)) if is_fresh => {
                self.notice_parting(key, theirs);
                Some(theirs.to_owned())
            }
            (None, ..) => theirs.map(str::to_owned),
            (Some(base), Some(ours), Some(theirs)) => {
                Some(self.merge_from_server(key, &Sides { base: known(base), ours, theirs }))
            }
            (Some(base), ours, theirs) => Sides { base: known(base).map(Some), ours, theirs }.kept().map(str::to_owned),
        };
        self.set(key, merged);
    }

    /// Compares everything with the server again, with nothing known of what either side has changed.
    fn start_over(&mut self, player: String, whole: Versions, random: u64) {
        self.entries(UNSENT).iter().for_each(|key| self.set_base(key, None));
        for key in self.library.keys().iter().filter(|key| travels(key) || key.starts_with(&pass_key(""))) {
            self.set_base(key, Some(String::new()));
        }
        let stamp = Stamp { writer: format!("{random:016x}"), number: 0 };
        self.store_state(&State { player, stamp, seen: Versions::new(), whole, under_way: None });
    }

    /// As many as make a batch. Entries that call for nothing are cleared on the way.
    fn unsent_changes(&mut self, sending: Sending) -> Vec<Change> {
        let (mut changes, mut bytes) = (Vec::new(), 0);
        for key in self.entries(UNSENT).into_iter().filter(|key| !key.starts_with(&pass_key(""))) {
            let (text, base) = (self.read(&key), self.base_of(&key).unwrap_or_default());
            let length = text.as_ref().map_or(0, String::len);
            if !travels(&key) || length > MOST_TEXT_BYTES || text.as_deref() == known(&base) {
                self.set_base(&key, None);
            } else if sending == Sending::Everything || text.is_none() {
                bytes += key.len() + length;
                if bytes > BYTES_IN_A_BATCH && !changes.is_empty() {
                    break;
                }
                changes.push(Change { key, text });
            }
        }
        changes
    }

    /// Each table's key that the server has yet to tie to the player, after where it is stored.
    fn unsent_table_keys(&mut self) -> Vec<(String, String)> {
        let table_key = |text: Option<String>| Kept::read(&text?)?.pass?.key().map(str::to_owned);
        let mut unsent = Vec::new();
        for key in self.entries(UNSENT).into_iter().filter(|key| key.starts_with(&pass_key(""))) {
            match table_key(self.read(&key)).filter(|now| Some(now) != table_key(self.base_of(&key)).as_ref()) {
                Some(table_key) => unsent.push((key, table_key)),
                None => self.set_base(&key, None),
            }
        }
        unsent
    }

    fn state(&self) -> Option<State> {
        serde_json::from_str(&self.read(STATE)?).ok()
    }

    /// `None` if another tab has gone on meanwhile.
    fn state_that_asked(&self, asked: &Exchange) -> Option<State> {
        self.state()
            .filter(|now| (&now.player, &now.seen, &now.under_way) == (&asked.player, &asked.seen, &asked.batch))
    }

    fn store_state(&mut self, state: &State) {
        self.set(STATE, Some(to_json(state)));
    }
}

fn covers(versions: &Versions, writer: &str, number: u64) -> bool {
    versions.get(writer).is_some_and(|latest| *latest >= number)
}

fn known(base: &str) -> Option<&str> {
    Some(base).filter(|base| !base.is_empty())
}
