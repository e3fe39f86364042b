//! Deleting something stored, with an Undo that says so if it cannot keep its word.

use leptos::task::spawn_local;

use super::downloads::download_texts;
use super::library::LibraryHandle;
use super::toasts::Toasts;
use crate::browser::storage;
use crate::msg;
use crate::words::Message;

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
