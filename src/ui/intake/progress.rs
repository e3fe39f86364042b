//! What the scanner is busy with, and why it gave up.

use leptos::prelude::*;

use crate::scanning::wire::{Fault, MOST_BYTES, MOST_PAGES, MOST_PIXELS, Stage};
use crate::ui::controls::{Button, Dialog};
use crate::words::Message;
use crate::{msg, t};

#[component]
pub(super) fn Busy(stage: RwSignal<Stage>, pages: RwSignal<(usize, usize)>, on_close: Callback<()>) -> impl IntoView {
    let told = Memo::new(move |_| match stage.get() {
        Stage::Fetching => (0.05, t!("intake-fetching")),
        Stage::Reading => (0.2, t!("intake-reading")),
        Stage::Straightening => (0.5, t!("intake-straightening")),
        Stage::Finding => (0.65, t!("intake-finding")),
        Stage::Storing => (0.85, t!("intake-storing")),
    });
    let title = Signal::derive(move || match pages.get() {
        (_, 1) => t!("intake-busy"),
        (done, count) => t!("intake-page-of", number = done + 1, count),
    });
    let share = move || (pages.get().0 as f32 + told.get().0) / pages.get().1 as f32;
    view! {
        <Dialog title on_close>
            <progress class="intake-progress" aria-label=title value=share></progress>
            <p role="status" prop:textContent=move || told.get().1></p>
            <div class="actions">
                <Button label=t!("cancel") on_tap=on_close />
            </div>
        </Dialog>
    }
}

#[component]
pub(super) fn Failed(fault: Fault, on_close: Callback<()>) -> impl IntoView {
    view! {
        <Dialog title=t!("intake-failed") on_close>
            <p class="notice refusal" role="alert">
                {explain(fault).text()}
            </p>
        </Dialog>
    }
}

pub(super) fn explain(fault: Fault) -> Message {
    match fault {
        Fault::Empty => msg!("intake-empty"),
        Fault::TooManyBytes => msg!("intake-too-many-bytes", mebibytes = MOST_BYTES >> 20),
        Fault::TooManyPixels => msg!("intake-too-many-pixels", millions = (MOST_PIXELS / 1_000_000) as usize),
        Fault::TooManyPages => msg!("intake-too-many-pages", most = MOST_PAGES),
        Fault::Locked => msg!("intake-locked"),
        Fault::Damaged | Fault::NoSuchPage => msg!("intake-damaged"),
        Fault::Unsupported => msg!("intake-unsupported"),
        Fault::Heic => msg!("intake-heic"),
        Fault::BadCorners => msg!("intake-bad-corners"),
        Fault::NotFetched => msg!("intake-not-fetched"),
        Fault::Crashed => msg!("intake-crashed"),
        Fault::TooSlow => msg!("intake-too-slow"),
    }
}
