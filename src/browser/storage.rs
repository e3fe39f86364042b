//! localStorage, chosen because it writes at once and phones drop IndexedDB connections in the background.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, Storage};

use crate::saves::{Store, StoreError};

pub struct LocalStore;

#[wasm_bindgen]
extern "C" {
    /// `Storage` with its texts left in the script engine, since copying a long save out of it slows every tap.
    type ScriptStorage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &ScriptStorage, key: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set(this: &ScriptStorage, key: &str, text: &JsValue) -> Result<(), JsValue>;
}

thread_local! {
    static LAST_WRITTEN: RefCell<(String, JsValue)> = RefCell::default();
}

/// Even looking at storage throws where the user has blocked it.
fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let (storage, text) = (storage().ok_or(StoreError::Blocked)?, JsValue::from_str(text));
        storage.unchecked_ref::<ScriptStorage>().set(key, &text).map_err(|error| {
            match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("QuotaExceededError") => StoreError::Full,
                _ => StoreError::Blocked,
            }
        })?;
        LAST_WRITTEN.set((key.to_owned(), text));
        Ok(())
    }

    fn is_as_written(&self, key: &str) -> bool {
        let stored = storage().and_then(|storage| storage.unchecked_ref::<ScriptStorage>().get(key).ok());
        LAST_WRITTEN.with_borrow(|(written_key, text)| written_key == key && stored.as_ref() == Some(text))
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
