//! Keeping the game in view and its stored copy in step, with other tabs writing too.

use leptos::prelude::*;

use super::state::Table;
use crate::browser::clock;
use crate::play::{Notes, Session};

impl Table {
    pub(super) fn store(self) {
        if self.detached.read_untracked().is_some() {
            return;
        }
        self.session.write_untracked().notes_mut().set(Notes::UPDATED, &clock::now());
        let text = self.session.read_untracked().compact();
        // `follow_other_tabs` has just seen that the stored text is the one last read or written.
        self.keeper.change(|shelf| shelf.write(&self.key.read_value(), &text));
        self.last_seen.set_value(text);
        self.has_written.set_value(true);
    }

    /// Adopts the stored game if another tab has written it, and says whether the game in view changed.
    pub fn follow_other_tabs(self) -> bool {
        if self.has_written.get_value() && self.keeper.peek(|shelf| shelf.is_as_written(&self.key.read_value())) {
            return false;
        }
        self.has_written.set_value(false);
        let stored = self.keeper.peek(|shelf| shelf.read(&self.key.read_value()));
        let (detached, adopted) = match stored {
            None => (Some("This game was deleted in another tab."), false),
            Some(text) if text == *self.last_seen.read_value() => (None, false),
            Some(text) => match Session::read_text(&text) {
                Err(_) => (Some("The stored copy of this game has changed and cannot be read."), false),
                Ok(session) => {
                    let moved_on = session.log() != self.session.read_untracked().log();
                    self.session.set(session);
                    self.last_seen.set_value(text);
                    self.entered.write().clear();
                    (None, moved_on)
                }
            },
        };
        if self.detached.get_untracked() != detached {
            self.detached.set(detached);
        }
        adopted
    }
}
