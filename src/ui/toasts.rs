//! Short messages at the foot of the page, each with at most one thing to do.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::controls::{Button, IconButton};
use super::icon::Icon;
use crate::browser::page;
use crate::words::{Message, sentences};
use crate::{msg, t};

type Action = Arc<dyn Fn() + Send + Sync>;

const TIME_TO_UNDO: Duration = Duration::from_secs(10);
const MOST_EARLIER_NAMED: usize = 2;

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
    text: Message,
    action: Option<(Message, Action)>,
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

    pub fn say(self, text: Message) {
        self.message.set(Some(Toast { text, action: None, carried: false }));
    }

    pub fn say_on_next_page(self, text: Message) {
        self.message.set(Some(Toast { text, action: None, carried: true }));
    }

    /// A message with a button. It stays until it is dismissed or replaced, or the page changes.
    pub fn offer(self, text: Message, label: Message, action: impl Fn() + Send + Sync + 'static) {
        self.message.set(Some(Toast { text, action: Some((label, Arc::new(action))), carried: false }));
    }

    pub fn offer_undo(self, text: Message, undo: impl Fn() + Send + Sync + 'static) {
        let undo = move || {
            self.undoable.write().pop();
            self.restart_timer();
            undo();
        };
        self.clear_message();
        self.undoable.write().push(Toast { text, action: Some((msg!("undo"), Arc::new(undo))), carried: false });
        self.restart_timer();
    }

    /// The undo that has just been offered outlives this page, which is about to be left.
    pub fn carry_undo_to_next_page(self) {
        self.undoable.write().last_mut().into_iter().for_each(|toast| toast.carried = true);
    }

    pub fn turn_page(self) {
        self.message.write().take_if(|toast| !std::mem::take(&mut toast.carried));
        self.undoable.write().retain_mut(|toast| std::mem::take(&mut toast.carried));
    }

    /// Hands the message to a dialog that would cover it, unless it has a button.
    pub fn take_message(self) -> Option<Message> {
        self.message.write().take_if(|toast| toast.action.is_none()).map(|toast| toast.text)
    }

    /// Says whether that message was on show.
    pub fn withdraw(self, text: &Message) -> bool {
        let is_shown = self.message.read_untracked().as_ref().is_some_and(|toast| toast.text == *text);
        is_shown.then(|| self.clear_message()).is_some()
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
    let has_mouse = page::matches("(hover: hover)");
    document().hidden()
        || page::find(".toasts :focus-visible").is_some()
        || has_mouse && page::find(".toast:hover").is_some()
}

#[component]
pub fn ToastList() -> impl IntoView {
    let Toasts { message, undoable, .. } = Toasts::get();
    let undo_card = move || {
        let undoable_now = undoable.read();
        let (latest, earlier) = undoable_now.split_last()?;
        let (toast, earlier) = (latest.clone(), summary(earlier));
        Some(view! { <ToastCard toast earlier on_dismiss=move || undoable.write().clear() /> })
    };
    view! {
        <section class="toasts" translate="no" aria-label=t!("messages") aria-live="polite">
            {undo_card}
            {move || message.get().map(|toast| view! { <ToastCard toast on_dismiss=move || message.set(None) /> })}
        </section>
    }
}

/// What else Undo leads back through, so that nothing has gone unseen.
fn summary(earlier: &[Toast]) -> String {
    let unnamed = earlier.len().saturating_sub(MOST_EARLIER_NAMED);
    let named = earlier[unnamed..].iter().rev().map(|toast| toast.text.clone());
    sentences(named.chain((unnamed > 0).then(|| msg!("more-to-undo", count = unnamed)))).text()
}

#[component]
fn ToastCard(toast: Toast, #[prop(optional)] earlier: String, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    view! {
        <div class="toast">
            <div translate="yes">
                <p prop:textContent=toast.text.text()></p>
                <small prop:textContent=earlier></small>
            </div>
            {toast.action.map(|(label, action)| view! { <Button label on_tap=move || action() /> })}
            <IconButton icon=Icon::CLOSE label=t!("dismiss") on_tap=on_dismiss />
        </div>
    }
}
