//! The quest being edited, kept in step with the library.

use leptos::prelude::*;

use crate::games::drophammers::draft::{Checked, Draft, in_file, on_screen};
use crate::games::drophammers::quest_files::{draft_key, quest_key, stored_quest, write_quest};
use crate::games::drophammers::rules::quest::Quest;
use crate::games::drophammers::ui::routes;
use crate::msg;
use crate::saves::Library;
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::words::Message;

#[derive(Clone, Copy)]
pub struct Editor {
    pub library: LibraryHandle,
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
    /// What the library held when this tab last looked.
    seen: [Option<String>; 2],
    typing: Option<Typing>,
}

/// The field that is being typed in, until the focus leaves it.
struct Typing {
    pointer: String,
    /// As it was typed. The draft has it in a file's words.
    text: String,
    /// The field's accepted text and the stored quest, before the first keystroke.
    old_text: String,
    old_file: Option<String>,
}

fn stored(library: &Library, id: &str) -> [Option<String>; 2] {
    [library.read(&quest_key(id)), library.read(&draft_key(id))]
}

impl State {
    fn load(library: &Library, id: &str) -> Option<Self> {
        let (quest, seen) = (stored_quest(library, id)?.ok()?, stored(library, id));
        let draft = seen[1].as_deref().and_then(Draft::from_stored).unwrap_or_else(|| Draft::of(&quest));
        Some(Self { id: id.to_owned(), checked: draft.check(), draft, open: None, seen, typing: None })
    }

    fn check_and_store(&mut self, library: &mut Library) {
        let accepted = self.draft.settle();
        let file = accepted.as_ref().map(write_quest).or_else(|| self.typing.as_ref()?.old_file.clone());
        file.inspect(|file| library.write(&quest_key(&self.id), file));
        let Checked { sketch, problems } = self.draft.check();
        if problems.is_empty() {
            library.remove(&draft_key(&self.id));
        } else {
            library.write(&draft_key(&self.id), &self.draft.to_stored());
        }
        self.checked = Checked { sketch: accepted.or(sketch), problems };
        self.seen = stored(library, &self.id);
    }

    /// The quest, if nothing is wrong with it.
    pub fn quest(&self) -> Option<&Quest> {
        self.checked.sketch.as_ref().filter(|_| self.checked.problems.is_empty())
    }

    /// What the control for this pointer shows.
    pub fn shown(&self, pointer: &str) -> String {
        match &self.typing {
            Some(typing) if typing.pointer == pointer => typing.text.clone(),
            _ => on_screen(pointer, self.draft.text(pointer)),
        }
    }

    /// What is wrong with the value at the pointer itself.
    pub fn problem_at(&self, pointer: &str) -> Option<Message> {
        self.checked.problems.iter().find(|(at, _)| at == pointer).map(|(_, problem)| problem.clone())
    }

    pub fn problem_within(&self, pointer: &str) -> Option<Message> {
        let inside = format!("{pointer}/");
        self.checked.problems.iter().find(|(at, _)| at.starts_with(&inside)).map(|(_, problem)| problem.clone())
    }
}

impl Editor {
    /// A quest that cannot be read is not opened, so it is never overwritten.
    pub fn load(id: &str) -> Option<Self> {
        let library = LibraryHandle::get();
        let state = StoredValue::new(library.peek(|library| State::load(library, id))?);
        let editor = Self { library, toasts: Toasts::get(), state, edited: Trigger::new(), reshaped: Trigger::new() };
        Effect::new(move || {
            library.outdated.track();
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

    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.change_state(|state| {
            state.typing = None;
            change(&mut state.draft);
        });
    }

    /// A field has this text after a keystroke.
    pub fn type_in(self, pointer: &str, text: String) {
        self.change_state(|State { draft, typing, seen, .. }| {
            let (old_text, old_file) = match typing.take().filter(|typing| typing.pointer == pointer) {
                Some(Typing { old_text, old_file, .. }) => (old_text, old_file),
                None => (draft.accepted_text(pointer).to_owned(), seen[0].clone()),
            };
            draft.type_in(pointer, &in_file(pointer, &text), &old_text);
            *typing = Some(Typing { pointer: pointer.to_owned(), text, old_text, old_file });
        });
    }

    /// What has been accepted is from now on the value that a refused one leaves.
    pub fn stop_typing(self) {
        if self.state.try_update_value(|state| state.typing.take()).flatten().is_some() {
            self.edited.notify();
        }
    }

    /// Stores the result, unless another tab has changed the quest first.
    fn change_state(self, change: impl FnOnce(&mut State)) {
        if self.state.is_disposed() || self.catch_up() {
            return;
        }
        let mut state = self.state.write_value();
        change(&mut state);
        self.library.change(|library| state.check_and_store(library));
        drop(state);
        self.edited.notify();
    }

    /// An edit that adds or removes controls.
    pub fn reshape(self, change: impl FnOnce(&mut Draft)) {
        self.edit(change);
        self.reshaped.notify();
    }

    /// Takes over what another tab has stored, and tells whether there was anything.
    fn catch_up(self) -> bool {
        let id = self.peek(|state| state.id.clone());
        if self.peek(|state| state.seen == self.library.peek(|library| stored(library, &id))) {
            return false;
        }
        if let Some(state) = self.library.peek(|library| State::load(library, &id)) {
            self.state.set_value(state);
            self.edited.notify();
            self.reshaped.notify();
            self.toasts.say(msg!("drophammers-quest-changed-elsewhere"));
        } else {
            self.toasts.say_on_next_page(msg!("drophammers-quest-deleted-elsewhere"));
            routes::quest_list().replace();
        }
        true
    }
}
