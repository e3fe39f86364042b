//! The quest being edited, kept in step with the shelf.

use leptos::prelude::*;

use super::draft::{Checked, Draft};
use super::list_route;
use crate::play::{Shelf, draft_key, quest_key, write_quest};
use crate::rules::drophammers::quest::Quest;
use crate::ui::keeper::Keeper;
use crate::ui::toasts::Toasts;

#[derive(Clone, Copy)]
pub struct Editor {
    pub keeper: Keeper,
    pub toasts: Toasts,
    state: StoredValue<State>,
    edited: Trigger,
    /// Fires when the open form needs other controls. Typing does not fire it, so the caret stays put.
    reshaped: Trigger,
}

pub struct State {
    pub id: String,
    pub draft: Draft,
    pub checked: Checked,
    /// The pointer to the monster or mark whose form is open.
    open: Option<String>,
    /// What the shelf held when this tab last looked.
    seen: [Option<String>; 2],
}

fn stored(shelf: &Shelf, id: &str) -> [Option<String>; 2] {
    [shelf.read(&quest_key(id)), shelf.read(&draft_key(id))]
}

impl State {
    fn load(shelf: &Shelf, id: &str) -> Option<Self> {
        let (quest, seen) = (shelf.quest(id)?.ok()?, stored(shelf, id));
        let draft = seen[1].as_deref().and_then(Draft::from_stored).unwrap_or_else(|| Draft::of(&quest));
        Some(Self { id: id.to_owned(), checked: draft.check(), draft, open: None, seen })
    }

    fn store(&mut self, shelf: &mut Shelf) {
        match self.quest() {
            Some(quest) => {
                shelf.write(&quest_key(&self.id), &write_quest(quest));
                shelf.remove(&draft_key(&self.id));
            }
            None => shelf.write(&draft_key(&self.id), &self.draft.to_stored()),
        }
        self.seen = stored(shelf, &self.id);
    }

    /// The quest, if nothing is wrong with it.
    pub fn quest(&self) -> Option<&Quest> {
        self.checked.sketch.as_ref().filter(|_| self.checked.problems.is_empty())
    }

    /// What is wrong with the value at the pointer itself.
    pub fn problem_at(&self, pointer: &str) -> String {
        self.checked.problems.iter().find(|(at, _)| at == pointer).map(|(_, text)| text.clone()).unwrap_or_default()
    }

    pub fn problem_within(&self, pointer: &str) -> Option<&str> {
        let inside = format!("{pointer}/");
        self.checked.problems.iter().find(|(at, _)| at.starts_with(&inside)).map(|(_, text)| text.as_str())
    }
}

impl Editor {
    /// A quest that cannot be read is not opened, so it is never overwritten.
    pub fn load(id: &str) -> Option<Self> {
        let keeper = Keeper::get();
        let state = StoredValue::new(keeper.peek(|shelf| State::load(shelf, id))?);
        let editor = Self { keeper, toasts: Toasts::get(), state, edited: Trigger::new(), reshaped: Trigger::new() };
        Effect::new(move || {
            keeper.outdated.track();
            editor.catch_up();
        });
        Some(editor)
    }

    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        read(&self.state.read_value())
    }

    /// Reads, and subscribes to every later edit.
    pub fn watch<T>(self, read: impl FnOnce(&State) -> T) -> T {
        self.edited.track();
        self.peek(read)
    }

    /// The pointer to the open monster or mark. It subscribes to changes of shape only.
    pub fn opened(self) -> Option<String> {
        self.reshaped.track();
        self.peek(|state| state.open.clone())
    }

    pub fn open(self, pointer: Option<String>) {
        self.state.write_value().open = pointer;
        self.reshaped.notify();
    }

    /// Changes the draft and stores it, unless another tab has changed the quest first.
    pub fn edit(self, change: &mut dyn FnMut(&mut Draft)) {
        if self.state.is_disposed() || self.catch_up() {
            return;
        }
        let mut state = self.state.write_value();
        change(&mut state.draft);
        state.checked = state.draft.check();
        self.keeper.change(|shelf| state.store(shelf));
        drop(state);
        self.edited.notify();
    }

    /// An edit that adds or removes controls.
    pub fn reshape(self, change: &mut dyn FnMut(&mut Draft)) {
        self.edit(change);
        self.reshaped.notify();
    }

    /// Takes over what another tab has stored, and tells whether there was anything.
    fn catch_up(self) -> bool {
        let id = self.peek(|state| state.id.clone());
        if self.peek(|state| state.seen == self.keeper.peek(|shelf| stored(shelf, &id))) {
            return false;
        }
        if let Some(state) = self.keeper.peek(|shelf| State::load(shelf, &id)) {
            self.state.set_value(state);
            self.edited.notify();
            self.reshaped.notify();
            self.toasts.say("This quest was changed in another tab. You now see that version.");
        } else {
            self.toasts.say_on_next_page("That quest was deleted or replaced in another tab.");
            list_route().replace();
        }
        true
    }
}
