//! What the frame knows of a live table. The code behind it is fetched only for a game at one.

use leptos::prelude::*;

use crate::play::Command;
use crate::scene::AtTable;
use crate::words::Message;

/// A finger takes about this many milliseconds to stop.
const TIME_TO_NOTICE: f64 = 600.0;

#[derive(Clone, Copy)]
pub struct Remote {
    /// Shows a command's effect at once, and queues it for the server.
    pub send: Callback<Command, Result<(), Message>>,
    /// Whether a move, in notation, is this phone's to play.
    pub allows: Callback<String, bool>,
    pub place: Memo<AtTable>,
    /// When a friend last rolled or played for the table, in `clock::page_milliseconds`.
    pub friend_moved_on_at: StoredValue<f64>,
    /// The state of the connection, for the bar.
    pub mark: Callback<(), AnyView>,
    pub in_dock: Callback<(), AnyView>,
    pub menu_entries: Callback<(), AnyView>,
    /// The way to the next table, for the results.
    pub rematch: Callback<(), AnyView>,
}

impl Remote {
    /// Two people reach for Roll, and the slower would press the Done that has taken its place.
    pub fn has_overtaken(self, tapped_at: f64) -> bool {
        tapped_at - self.friend_moved_on_at.get_value() < TIME_TO_NOTICE
    }
}
