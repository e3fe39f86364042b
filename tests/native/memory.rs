//! A store in memory, which keeps its books as the page's does.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use pipsheet::games::GAMES;
use pipsheet::play::to_json;
use pipsheet::saves::{Glance, Library, Store, id_of_key, read_header};
use pipsheet::sync::{Edits, UNSENT};

/// Several libraries can share one, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<BTreeMap<String, String>>>);

impl Memory {
    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()), GAMES)
    }

    pub fn starting_with(&self, prefix: &str) -> Vec<(String, String)> {
        self.0.lock().unwrap().clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect()
    }

    pub fn commit(&self, edits: Edits) {
        let mut texts = self.0.lock().unwrap();
        for (key, text) in edits {
            match text {
                Some(text) => texts.insert(key, text),
                None => texts.remove(&key),
            };
        }
    }

    /// Another store that holds the same.
    pub fn cloned_whole(&self) -> Self {
        Self(Arc::new(Mutex::new(self.0.lock().unwrap().clone())))
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) {
        let (stored, unsent) = (self.get(key), format!("{UNSENT}{key}"));
        if stored.as_deref() != text {
            let base = self.get(&unsent).or(stored).or(Some(String::new()));
            let base = base.filter(|base| text.is_some() || !base.is_empty());
            self.commit(vec![(key.to_owned(), text.map(str::to_owned)), (unsent, base)]);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().filter(|key| !key.starts_with("sync:")).cloned().collect()
    }

    fn glances(&self) -> String {
        let glance = |(key, text): (String, String)| {
            let id = id_of_key(&key)?.to_owned();
            let Ok(header) = read_header(&text, GAMES) else { return Some(Glance { id, ..Glance::default() }) };
            Some(Glance {
                id,
                game: header.game.profile.id.to_owned(),
                is_under_way: header.notes.standing.as_ref().is_some_and(|standing| !standing.over),
                is_received: header.is_received(),
                has_shared_dice: header.notes.table.is_some() || header.notes.daily.is_some(),
                updated: header.notes.updated.unwrap_or_default(),
                seed: header.notes.seed.unwrap_or_default(),
            })
        };
        to_json(&Vec::from_iter(self.starting_with("pipsheet:").into_iter().filter_map(glance)))
    }
}
