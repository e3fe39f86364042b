//! Asking for a file, and saying why one was refused.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::controls::Refusal;
use super::icon::Icon;
use super::route::Route;
use super::toasts::Toasts;
use crate::browser::{files, page, scans};
use crate::msg;
use crate::saves::{FileKind, FileText, ReadError, Scans, SyntaxError};
use crate::words::{Message, sentences};

thread_local! {
    /// A file on its way to the page at this address.
    static HANDED_OVER: Cell<Option<(String, File)>> = const { Cell::new(None) };
}

/// Goes to a page, which takes the file as if it had been picked there.
pub fn hand_over(file: File, page: &Route) {
    HANDED_OVER.set(Some((page.href(), file)));
    page.go();
}

/// For a page that is being drawn.
pub fn take_handed_over(on_file: Callback<File>) {
    if let Some((_, file)) = HANDED_OVER.take().filter(|(page, _)| window().location().hash().as_ref() == Ok(page)) {
        // An alert is announced only if it changes once it is on the page.
        page::after_paint(move || on_file.try_run(file).unwrap_or_default());
    }
}

/// A button that asks for a file and hands over its text.
#[component]
pub fn FileButton(#[prop(into)] label: String, kind: &'static FileKind, on_file: Callback<FileText>) -> impl IntoView {
    let toasts = Toasts::get();
    let on_file = Callback::new(move |file: File| {
        spawn_local(async move { _ = read_or_say(&file, kind, toasts).await.map(|text| on_file.try_run(text)) });
    });
    take_handed_over(on_file);
    view! { <PickButton icon=Icon::UPLOAD label on_file /> }
}

/// A button that asks for any file.
#[component]
pub fn PickButton(
    icon: Icon,
    #[prop(into)] label: String,
    on_file: Callback<File>,
    /// A phone opens its camera.
    #[prop(optional)]
    takes_photo: bool,
) -> impl IntoView {
    let on_change = move |event| take_picked(&event_target(&event)).into_iter().for_each(|file| on_file.run(file));
    // Otherwise there is no `accept`: phones give JSON files odd types, and would grey them out.
    let (accept, capture) = takes_photo.then_some(("image/*", "environment")).unzip();
    view! {
        <label class="button">
            {icon}{label}<input class="unseen" type="file" accept=accept capture=capture on:change=on_change />
        </label>
    }
}

pub fn take_picked(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0)?;
    // Picking the same file again must count as a change.
    input.set_value("");
    Some(file)
}

pub async fn read_or_say(file: &File, kind: &FileKind, toasts: Toasts) -> Option<FileText> {
    let text = files::read(file, kind).await;
    text.is_none().then(|| toasts.say(msg!("file-unreadable")));
    text
}

/// Stores the pictures that have come in a file, and says whether they can now be shown.
pub async fn keep_pictures(pictures: &Scans, toasts: Toasts) -> bool {
    for (id, address) in pictures {
        match scans::put(id, address).await {
            Some(true) => {}
            Some(false) => toasts.say_on_next_page(msg!("picture-not-stored")),
            None => return false,
        }
    }
    true
}

/// A slip in the JSON is marked in its line.
#[component]
pub fn FileRefusal(
    error: ReadError,
    /// What did not happen.
    #[prop(default = msg!("file-not-imported"))]
    outcome: Message,
) -> impl IntoView {
    let advice = matches!(error, ReadError::Foreign { .. }).then_some(msg!("import-takes-any"));
    let text = sentences([outcome, error.message()].into_iter().chain(advice));
    let quoted_line = if let ReadError::NotJson(syntax) = error {
        let SyntaxError { before, found, after, .. } = *syntax;
        Some(view! {
            <code class="quoted-line" translate="no">
                {before}
                <mark>{found}</mark>
                {after}
            </code>
        })
    } else {
        None
    };
    view! {
        <Refusal text />
        {quoted_line}
    }
}
