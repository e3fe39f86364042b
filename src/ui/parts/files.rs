//! Asking for a file, and saying why one was refused.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::blocks::line;
use super::icon;
use crate::browser::files;
use crate::play::{FileKind, FileText, ReadError, SyntaxError};
use crate::ui::lazy::{SplitLoaderError, unfetched, wasm_split};
use crate::ui::toasts::Toasts;

/// A button that asks for a file and hands over its text.
pub fn file_button(label: &'static str, kind: &'static FileKind, on_file: Callback<FileText>) -> AnyView {
    let toasts = Toasts::get();
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            match read(&file, kind).await {
                Ok(text) => on_file.try_run(text).unwrap_or_default(),
                Err(why) => toasts.say(why),
            }
            // Picking the same file again must count as a change.
            input.set_value("");
        });
    };
    // There is no `accept`: phones give JSON files odd types, and would grey them out.
    view! { <label class="button">{icon("upload")}{label}<input class="unseen" type="file" on:change=on_change /></label> }
        .into_any()
}

async fn read(file: &File, kind: &FileKind) -> Result<FileText, &'static str> {
    let bytes = files::read(file, kind).await.ok_or("The browser could not read that file.")?;
    decode(bytes).await.map_err(|_| unfetched())
}

/// The decoder brings large tables with it, so it is a part of its own.
#[wasm_split(decoder, fallible)]
fn decode(bytes: Vec<u8>) -> Result<FileText, SplitLoaderError> {
    Ok(FileText::decode(&bytes))
}

/// `outcome` says what did not happen. A slip in the JSON is marked in its line.
pub fn file_refusal(outcome: &str, error: &ReadError) -> AnyView {
    let quoted_line = match error {
        ReadError::NotJson(syntax) => {
            let SyntaxError { before, found, after, .. } = *syntax.clone();
            Some(view! { <code class="quoted-line" translate="no">{before}<mark>{found}</mark>{after}</code> })
        }
        _ => None,
    };
    view! { {line("notice refusal", &format!("{outcome} {error}"))}{quoted_line} }.into_any()
}
