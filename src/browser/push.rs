//! What `public/notices.js` does for the wasm.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    fn notices(function: &str, key: &str) -> Promise;
}

async fn ask(function: &str, key: &str) -> Option<String> {
    JsFuture::from(notices(function, key)).await.ok()?.as_string()
}

/// `None` where this browser has no notices, and otherwise `default`, `granted` or `denied`.
pub async fn permission() -> Option<String> {
    ask("permission", "").await
}

/// It must follow a tap.
pub async fn ask_permission() -> bool {
    ask("askPermission", "").await.as_deref() == Some("granted")
}

/// The JSON of this browser's subscription to the server with this key, which is made if there is none.
pub async fn subscribe(key: &str) -> Option<String> {
    ask("subscribe", key).await
}

pub async fn unsubscribe() {
    ask("unsubscribe", "").await;
}
