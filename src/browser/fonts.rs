//! Fetching typefaces before they are needed, since not every browser waits for them when it prints.

use leptos::prelude::document;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// As `style/fonts.css` declares them.
const FACES: [&str; 4] = ["400 1em Asap", "700 1em Asap", "700 1em Grenze", "700 1em 'Shantell Sans'"];

/// Starts to fetch each typeface's first part, and its second if the text needs that.
pub fn load_for(text: &str) {
    for face in FACES {
        let loading = JsFuture::from(document().fonts().load_with_text(face, &format!("a{text}")));
        spawn_local(async move { drop(loading.await) });
    }
}
