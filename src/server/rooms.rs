//! The tables that this server has in memory.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::limits::locked;
use super::room::Room;
use crate::play::LiveCode;

const KEPT_UNUSED_FOR: Duration = Duration::from_secs(120);
/// Moves and records in all. A whole game of four has about a thousand.
const MOST_WEIGHT: usize = 1_000_000;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<LiveCode, Arc<Room>>>);

impl Rooms {
    /// The one room for this code, whether or not it has a table.
    pub fn enter(&self, code: LiveCode) -> Arc<Room> {
        locked(&self.0).entry(code).or_insert_with(|| Arc::new(Room::new(code))).clone()
    }

    pub fn find(&self, code: LiveCode) -> Option<Arc<Room>> {
        locked(&self.0).get(&code).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        locked(&self.0).values().cloned().collect()
    }

    /// Forgets the rooms that nobody is in, and the tables used longest ago if too much is held.
    pub fn shed(&self) {
        let is_wanted = |room: &Arc<Room>| room.weight() > 0 && room.time_unused() < KEPT_UNUSED_FOR;
        locked(&self.0).retain(|_, room| Arc::strong_count(room) > 1 || is_wanted(room));
        let mut rooms = self.all();
        rooms.sort_by_cached_key(|room| Reverse(room.time_unused()));
        let mut excess = rooms.iter().map(|room| room.weight()).sum::<usize>().saturating_sub(MOST_WEIGHT);
        for room in rooms {
            if excess > 0 {
                excess = excess.saturating_sub(room.weight());
                room.unload();
            }
        }
    }
}
