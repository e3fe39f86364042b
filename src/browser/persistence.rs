//! Asking the browser not to clear our storage when it runs short of space.

use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// Over plain HTTP there is no `navigator.storage`, and these throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Asks once for each load of the page, since Firefox puts the question to the user.
pub fn ask_once() {
    static HAS_ASKED: AtomicBool = AtomicBool::new(false);
    if !HAS_ASKED.swap(true, Ordering::Relaxed) {
        spawn_local(async {
            ask().await;
        });
    }
}

/// Whether the browser agrees, or `None` where it cannot be asked.
pub async fn ask() -> Option<bool> {
    JsFuture::from(persist().ok()?).await.ok()?.as_bool()
}

pub async fn is_granted() -> Option<bool> {
    JsFuture::from(persisted().ok()?).await.ok()?.as_bool()
}
