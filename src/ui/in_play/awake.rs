//! Marks the page while a game is in play. `public/wake-lock.js` keeps the screen on for as long as the mark is there.

use leptos::prelude::*;

pub fn keep_awake_until(is_over: Memo<bool>) {
    Effect::new(move || mark_playing(!is_over.get()));
    on_cleanup(|| mark_playing(false));
}

fn mark_playing(is_playing: bool) {
    if let Some(root) = document().document_element() {
        root.toggle_attribute_with_force("data-playing", is_playing).ok();
    }
}
