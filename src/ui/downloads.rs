//! Handing stored games to the player as files, and the banner that offers them when storing fails.

use leptos::prelude::*;

use super::keeper::Keeper;
use crate::browser::files;
use crate::play::{Header, Session, StoreError, id_of_key};

const SAVE_ENDING: &str = "pipsheet.json";

pub fn export(session: &Session) {
    files::download_json(&save_name(session.header()), &session.export());
}

fn save_name(header: &Header) -> String {
    files::file_name(&format!("{} {}", header.title(), header.players.join(" ")), SAVE_ENDING)
}

/// Downloads stored text as it is, readable or not.
pub fn download_stored(keeper: Keeper, key: &str) {
    if let Some(text) = keeper.peek(|shelf| shelf.read(key)) {
        let ending = if id_of_key(key).is_some() { SAVE_ENDING } else { "json" };
        files::download_json(&files::file_name(key, ending), &text);
    }
}

#[component]
pub fn StorageBanner() -> impl IntoView {
    let keeper = Keeper::get();
    let download_all = move |_| {
        let keys: Vec<_> = keeper.peek(|shelf| shelf.held_keys().map(str::to_owned).collect());
        keys.iter().for_each(|key| download_stored(keeper, key));
    };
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
