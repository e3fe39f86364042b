//! Deleting something stored, with an Undo that says so if it cannot keep its word.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::controls::{Button, ItemRow};
use super::downloads::{download_stored, download_texts};
use super::icon::Icon;
use super::library::LibraryHandle;
use super::toasts::Toasts;
use crate::browser::storage;
use crate::saves::ReadError;
use crate::words::Message;
use crate::{msg, t};

/// Removes the keys that make up one thing, and offers to undo that. `name` is what the player calls the thing.
pub fn delete(library: LibraryHandle, toasts: Toasts, name: Message, keys: &[String]) {
    let take = |key: &String| Some((key.clone(), library.change(|library| library.remove(key))?));
    let removed: Vec<_> = keys.iter().filter_map(take).collect();
    toasts.offer_undo(msg!("deleted", name = name.clone()), move || {
        library.change(|library| removed.iter().for_each(|(key, text)| library.put_back(key, text)));
        let (warning, unsaved) = (msg!("no-room-to-undo", name = name.clone()), removed.clone());
        spawn_local(async move {
            if storage::settled().await.is_err() {
                toasts.offer(warning, msg!("download-the-file"), move || download_texts(&unsaved));
            }
        });
    });
}

/// Something stored that cannot be read, which can still be downloaded or deleted. Its first key holds it.
#[component]
pub fn UnreadableRow(name: Message, keys: Vec<String>, error: ReadError) -> impl IntoView {
    let (library, toasts, key, text) = (LibraryHandle::get(), Toasts::get(), keys[0].clone(), name.text());
    let detail = view! { <p class="problem">{error.message().text()}</p> }.into_any();
    view! {
        <ItemRow icon=Icon::WARNING name=text detail>
            <Button icon=Icon::DOWNLOAD label=t!("download") on_tap=move || download_stored(library, &key) />
            <Button icon=Icon::TRASH label=t!("delete") on_tap=move || delete(library, toasts, name.clone(), &keys) />
        </ItemRow>
    }
}
