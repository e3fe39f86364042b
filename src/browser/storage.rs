//! localStorage, chosen because it writes at once and phones drop IndexedDB connections in the background.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

use crate::play::{Store, StoreError};

pub struct LocalStore;

/// Even looking at storage throws where the user has blocked it.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        storage().ok_or(StoreError::Blocked)?.set_item(key, text).map_err(|error| {
            match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("QuotaExceededError") => StoreError::Full,
                _ => StoreError::Blocked,
            }
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = storage() {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        js_sys::Object::keys::<wasm_bindgen::JsValue>(storage.unchecked_ref())
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }
}
