//! Conveniences that last as long as this tab, reloads included. Where storage is blocked, they are forgotten.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

fn key(name: &str) -> String {
    format!("pipsheet:{name}")
}

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_str(&storage()?.get_item(&key(name)).ok()??).ok()
}

pub fn remember<T: Serialize>(name: &str, value: &T) {
    if let (Some(storage), Ok(text)) = (storage(), serde_json::to_string(value)) {
        storage.set_item(&key(name), &text).ok();
    }
}

pub fn forget(name: &str) {
    if let Some(storage) = storage() {
        storage.remove_item(&key(name)).ok();
    }
}
