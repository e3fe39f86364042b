//! Deleting something stored, with an Undo that says so if it cannot keep its word.

use super::downloads::download_texts;
use super::library::LibraryHandle;
use super::toasts::Toasts;
use crate::msg;
use crate::words::Message;

/// Removes the keys that make up one thing, and offers to undo that. `name` is what the player calls the thing.
pub fn delete(library: LibraryHandle, toasts: Toasts, name: Message, keys: &[String]) {
    let take = |key: &String| Some((key.clone(), library.change(|library| library.remove(key))?));
    let removed: Vec<_> = keys.iter().filter_map(take).collect();
    toasts.offer_undo(msg!("deleted", name = name.clone()), move || {
        let is_refused =
            |(key, text): &&(String, String)| library.change(|library| library.put_back(key, text)).is_err();
        let unsaved: Vec<_> = removed.iter().filter(is_refused).cloned().collect();
        if !unsaved.is_empty() {
            let warning = msg!("no-room-to-undo", name = name.clone());
            toasts.offer(warning, msg!("download-the-file"), move || download_texts(&unsaved));
        }
    });
}
