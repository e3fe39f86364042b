//! Handing stored things to the player as files, and the banner that offers them when storing fails.

use leptos::prelude::*;

use super::controls::Button;
use super::library::LibraryHandle;
use crate::browser::files;
use crate::play::Session;
use crate::saves::{self, StoreError, id_of_key, is_private};
use crate::t;

const SAVE_ENDING: &str = "pipsheet.json";

pub fn export(session: &Session) {
    let name = format!("{} {}", session.header().title(), session.header().given_names().join(" "));
    files::save_json(&files::file_name(&name, SAVE_ENDING), &saves::export(session));
}

/// Downloads stored text as it is, readable or not.
pub fn download_stored(library: LibraryHandle, key: &str) {
    download_keys(library, vec![key.to_owned()]);
}

fn download_keys(library: LibraryHandle, keys: Vec<String>) {
    let with_text = |key: String| library.peek(|library| library.read(&key)).map(|text| (key, text));
    download_texts(&keys.into_iter().filter_map(with_text).collect::<Vec<_>>());
}

/// Each text is given with its storage key, which names its file.
pub fn download_texts(texts: &[(String, String)]) {
    let named = |(key, text): &(String, String)| {
        (files::file_name(key, if id_of_key(key).is_some() { SAVE_ENDING } else { "json" }), text.clone())
    };
    files::save_all_json(&texts.iter().map(named).collect::<Vec<_>>());
}

#[component]
pub fn StorageBanner() -> impl IntoView {
    let library = LibraryHandle::get();
    let download_all = move || {
        let keys =
            library.peek(|library| library.held_keys().filter(|key| !is_private(key)).map(str::to_owned).collect());
        download_keys(library, keys);
    };
    move || {
        let cause = match library.trouble.get()? {
            StoreError::Full => t!("storage-full"),
            StoreError::Blocked => t!("storage-blocked"),
        };
        Some(view! {
            <section class="banner" aria-label=t!("storage")>
                <p role="alert">{cause}</p>
                <Button label=t!("download") on_tap=download_all />
            </section>
        })
    }
}
