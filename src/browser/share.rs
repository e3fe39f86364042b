//! Handing text and files to other apps. Neither way exists over plain HTTP, so each is looked up before it is called.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File};

pub enum Handed {
    /// The share sheet opened, whether or not anything was picked from it.
    ToShareSheet,
    ToClipboard,
    Nowhere,
}

pub async fn share_text(text: &str) -> Handed {
    if share("text", &text.into()).await {
        return Handed::ToShareSheet;
    }
    copy_text(text).await
}

pub fn has_share_sheet() -> bool {
    property(&navigator(), "share").is_function()
}

pub async fn copy_text(text: &str) -> Handed {
    match call(&property(&navigator(), "clipboard"), "writeText", &text.into()).await {
        Ok(_) => Handed::ToClipboard,
        Err(_) => Handed::Nowhere,
    }
}

/// The browsers that have `canShare` are those that share files.
pub fn can_share_files() -> bool {
    property(&navigator(), "canShare").is_function()
}

/// Whether the share sheet opened.
pub async fn share_files(files: &[File]) -> bool {
    share("files", &files.iter().collect::<Array>()).await
}

async fn share(field: &str, value: &JsValue) -> bool {
    let message = Object::new();
    Reflect::set(&message, &field.into(), value).ok();
    let was_cancelled =
        |error: JsValue| error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError");
    call(&navigator(), "share", &message).await.err().is_none_or(was_cancelled)
}

fn navigator() -> JsValue {
    property(&js_sys::global(), "navigator")
}

fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

async fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let promise: Promise = property(owner, method).dyn_into::<Function>()?.call1(owner, argument)?.dyn_into()?;
    JsFuture::from(promise).await
}
