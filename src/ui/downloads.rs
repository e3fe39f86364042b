//! Handing stored games to the player as files, and the banner that offers them when storing fails.

use leptos::prelude::*;

use super::keeper::Keeper;
use crate::browser::files;
use crate::play::{Header, Session, StoreError, id_of_key};

const SAVE_ENDING: &str = "pipsheet.json";

pub fn export(session: &Session) {
    files::save_json(&save_name(session.header()), &session.export());
}

fn save_name(header: &Header) -> String {
    files::file_name(&format!("{} {}", header.title(), header.players.join(" ")), SAVE_ENDING)
}

/// Downloads stored text as it is, readable or not.
pub fn download_stored(keeper: Keeper, key: &str) {
    download_keys(keeper, vec![key.to_owned()]);
}

fn download_keys(keeper: Keeper, keys: Vec<String>) {
    let with_text = |key: String| keeper.peek(|shelf| shelf.read(&key)).map(|text| (key, text));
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
    let keeper = Keeper::get();
    let download_all =
        move |_| download_keys(keeper, keeper.peek(|shelf| shelf.held_keys().map(str::to_owned).collect()));
    move || {
        let cause = match keeper.trouble.get()? {
            StoreError::Full => "Storage is full, so your moves are not being saved. Delete an old game to make room.",
            StoreError::Blocked => "This browser blocks storage, so your moves are not being saved.",
        };
        Some(view! {
            <section class="banner" aria-label="Storage">
                <p role="alert">{cause}" You can play on while this tab stays open."</p>
                <button class="button" on:click=download_all>"Download"</button>
            </section>
        })
    }
}
