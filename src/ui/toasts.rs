//! Short messages at the foot of the page, each with at most one thing to do.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::parts::{button, icon_button};
use crate::browser::page;

type Action = Arc<dyn Fn() + Send + Sync>;

const TIME_TO_UNDO: Duration = Duration::from_secs(10);

/// At most two are on show: the latest message, and the latest thing that can be undone.
#[derive(Clone, Copy)]
pub struct Toasts {
    message: RwSignal<Option<Toast>>,
    /// The latest last. Undoing one brings up the one before it.
    undoable: RwSignal<Vec<Toast>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

#[derive(Clone)]
struct Toast {
    text: String,
    action: Option<(&'static str, Action)>,
    /// It is about the page being opened, so it outlives this one.
    carried: bool,
}

impl Toasts {
    pub fn provide() -> Self {
        let toasts =
            Self { message: RwSignal::default(), undoable: RwSignal::default(), timer: StoredValue::default() };
        provide_context(toasts);
        toasts
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn say(self, text: impl Into<String>) {
        self.message.set(Some(Toast { text: text.into(), action: None, carried: false }));
    }

    pub fn say_on_next_page(self, text: impl Into<String>) {
        self.message.set(Some(Toast { text: text.into(), action: None, carried: true }));
    }

    /// A message with a button. It stays until it is dismissed or replaced, or the page changes.
    pub fn offer(self, text: String, label: &'static str, action: impl Fn() + Send + Sync + 'static) {
        self.message.set(Some(Toast { text, action: Some((label, Arc::new(action))), carried: false }));
    }

    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        let undo = move || {
            self.undoable.write().pop();
            self.restart_timer();
            undo();
        };
        self.clear_message();
        self.undoable.write().push(Toast { text, action: Some(("Undo", Arc::new(undo))), carried: false });
        self.restart_timer();
    }

    pub fn offer_undo_on_next_page(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.offer_undo(text, undo);
        self.undoable.write().last_mut().into_iter().for_each(|toast| toast.carried = true);
    }

    pub fn turn_page(self) {
        self.message.write().take_if(|toast| !std::mem::take(&mut toast.carried));
        self.undoable.write().retain_mut(|toast| std::mem::take(&mut toast.carried));
    }

    pub fn clear_message(self) {
        self.message.maybe_update(|message| message.take().is_some());
    }

    fn restart_timer(self) {
        let expire = move || if is_attended() { self.restart_timer() } else { self.undoable.write().clear() };
        let timer = set_timeout_with_handle(expire, TIME_TO_UNDO).ok();
        std::mem::replace(&mut *self.timer.write_value(), timer).into_iter().for_each(|earlier| earlier.clear());
    }
}

/// Whether someone may still be about to use the toast. On a touch screen, whatever was tapped last counts as hovered.
fn is_attended() -> bool {
    let has_mouse = window().match_media("(hover: hover)").ok().flatten().is_some_and(|query| query.matches());
    document().hidden()
        || page::find(".toasts :focus-visible").is_some()
        || has_mouse && page::find(".toast:hover").is_some()
}

#[component]
pub fn ToastList() -> impl IntoView {
    let Toasts { message, undoable, .. } = Toasts::get();
    view! {
        <section class="toasts" aria-label="Messages" aria-live="polite">
            {move || undoable.read().last().map(|toast| draw(toast.clone(), Box::new(move || undoable.write().clear())))}
            {move || message.get().map(|toast| draw(toast, Box::new(move || message.set(None))))}
        </section>
    }
}

fn draw(Toast { text, action, .. }: Toast, dismiss: Box<dyn Fn()>) -> AnyView {
    let action = action.map(|(label, action)| button("", label, move || action()));
    view! { <div class="toast"><p>{text}</p>{action}{icon_button("close", "Dismiss", dismiss)}</div> }.into_any()
}
