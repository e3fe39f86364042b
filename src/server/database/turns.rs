//! Sharing the database, so that players' copies never keep a live table waiting for long.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::address::Address;

/// Each queue is served in order.
#[derive(Clone)]
pub struct Turns {
    /// SQLite has one writer, and those that wait for it only poll. A busy one would starve them.
    writing: Option<Arc<Semaphore>>,
    /// Together these leave connections for the tables.
    copies_writing: Arc<Semaphore>,
    copies_reading: Arc<Semaphore>,
}

/// It lasts until it is dropped.
#[derive(Default)]
pub struct Turn {
    _permits: [Option<OwnedSemaphorePermit>; 2],
}

impl Turns {
    pub fn new(address: &Address) -> Self {
        let queue = |at_once| Arc::new(Semaphore::new(at_once));
        match address {
            Address::Sqlite(_) => Self { writing: Some(queue(1)), copies_writing: queue(1), copies_reading: queue(1) },
            Address::Postgres(_) => Self { writing: None, copies_writing: queue(3), copies_reading: queue(3) },
        }
    }

    pub async fn to_write(&self) -> Turn {
        Turn { _permits: [permit(self.writing.as_ref()).await, None] }
    }

    /// Copies queue among themselves first, so a table's record waits for one of them at most.
    pub async fn to_write_a_copy(&self) -> Turn {
        Turn { _permits: [permit(Some(&self.copies_writing)).await, permit(self.writing.as_ref()).await] }
    }

    pub async fn to_read_a_copy(&self) -> Turn {
        Turn { _permits: [permit(Some(&self.copies_reading)).await, None] }
    }
}

async fn permit(queue: Option<&Arc<Semaphore>>) -> Option<OwnedSemaphorePermit> {
    queue?.clone().acquire_owned().await.ok()
}
