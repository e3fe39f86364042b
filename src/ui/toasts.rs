//! Short messages at the foot of the page, each with at most one thing to do.

use std::sync::Arc;

use leptos::prelude::*;

use super::parts::icon_button;

#[derive(Clone, Copy)]
pub struct Toasts {
    shown: RwSignal<Vec<Toast>>,
    next_id: StoredValue<u32>,
}

#[derive(Clone)]
struct Toast {
    id: u32,
    text: String,
    undo: Option<Arc<dyn Fn() + Send + Sync>>,
    /// It is about the page being opened, so it outlives this one.
    carried: bool,
}

impl Toasts {
    pub fn provide() -> Self {
        let toasts = Self { shown: RwSignal::default(), next_id: StoredValue::new(0) };
        provide_context(toasts);
        toasts
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn say(self, text: impl Into<String>) {
        self.push(text.into(), None, false);
    }

    pub fn say_on_next_page(self, text: impl Into<String>) {
        self.push(text.into(), None, true);
    }

    /// It has no timer: it stays until it is used or dismissed, or the page changes.
    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.push(text, Some(Arc::new(undo)), false);
    }

    pub fn turn_page(self) {
        self.shown.write().retain_mut(|toast| std::mem::take(&mut toast.carried));
    }

    /// Clears the messages that offer nothing.
    pub fn clear_plain(self) {
        if self.shown.read_untracked().iter().any(|toast| toast.undo.is_none()) {
            self.shown.write().retain(|toast| toast.undo.is_some());
        }
    }

    fn push(self, text: String, undo: Option<Arc<dyn Fn() + Send + Sync>>, carried: bool) {
        self.clear_plain();
        self.next_id.update_value(|id| *id += 1);
        self.shown.write().push(Toast { id: self.next_id.get_value(), text, undo, carried });
    }

    fn dismiss(self, id: u32) {
        self.shown.write().retain(|toast| toast.id != id);
    }
}

#[component]
pub fn ToastList() -> impl IntoView {
    let toasts = Toasts::get();
    let draw = move |Toast { id, text, undo, .. }| {
        let undo = undo.map(|undo| {
            let take_back = move |_| {
                undo();
                toasts.dismiss(id);
            };
            view! { <button class="button" on:click=take_back>"Undo"</button> }
        });
        view! { <div class="toast"><p>{text}</p>{undo}{icon_button("close", "Dismiss", move || toasts.dismiss(id))}</div> }
    };
    view! {
        <section class="toasts" aria-label="Messages" aria-live="polite">
            {move || toasts.shown.get().into_iter().map(draw).collect_view()}
        </section>
    }
}
