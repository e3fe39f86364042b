//! Deleting something stored, with an Undo that says so if it cannot keep its word.

use super::downloads::download_texts;
use super::keeper::Keeper;
use super::toasts::Toasts;

/// Removes the keys that make up one thing, and gives what undoes that. `name` is what the player calls the thing.
pub fn remove(keeper: Keeper, toasts: Toasts, name: String, keys: &[String]) -> impl Fn() + Send + Sync + use<> {
    let take = |key: &String| Some((key.clone(), keeper.change(|shelf| shelf.remove(key))?));
    let removed: Vec<_> = keys.iter().filter_map(take).collect();
    move || {
        let is_refused = |(key, text): &&(String, String)| keeper.change(|shelf| shelf.put_back(key, text)).is_err();
        let unsaved: Vec<_> = removed.iter().filter(is_refused).cloned().collect();
        if !unsaved.is_empty() {
            let warning = format!(
                "There is no room to store {name} again, so it lasts only as long as this tab. Keep its file, or delete something else."
            );
            toasts.offer(warning, "Download the file", move || download_texts(&unsaved));
        }
    }
}

pub fn delete(keeper: Keeper, toasts: Toasts, name: String, keys: &[String]) {
    toasts.offer_undo(deleted(&name), remove(keeper, toasts, name, keys));
}

pub fn deleted(name: &str) -> String {
    format!("Deleted {name}.")
}
