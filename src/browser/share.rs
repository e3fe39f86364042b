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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Done,
    /// The share sheet was closed with nothing picked.
    Cancelled,
    /// It did not open.
    Failed,
}

pub async fn share_text(text: &str) -> Handed {
    if share(&message("text", &text.into())).await != Shared::Failed {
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

/// A browser may share text and no files, or only some kinds of file.
pub fn can_share_files(files: &[File]) -> bool {
    let (navigator, files) = (navigator(), files_message(files));
    let ask = property(&navigator, "canShare").dyn_into::<Function>();
    has_share_sheet() && !ask.and_then(|ask| ask.call1(&navigator, &files)).is_ok_and(|answer| answer.is_falsy())
}

pub async fn share_files(files: &[File]) -> Shared {
    share(&files_message(files)).await
}

pub async fn share_file_with_text(file: &File, text: &str) -> Shared {
    let message = files_message(std::slice::from_ref(file));
    Reflect::set(&message, &"text".into(), &text.into()).ok();
    share(&message).await
}

async fn share(message: &Object) -> Shared {
    match call(&navigator(), "share", message).await {
        Ok(_) => Shared::Done,
        Err(error) if error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError") => {
            Shared::Cancelled
        }
        Err(_) => Shared::Failed,
    }
}

fn files_message(files: &[File]) -> Object {
    message("files", &files.iter().collect::<Array>())
}

fn message(field: &str, value: &JsValue) -> Object {
    let message = Object::new();
    Reflect::set(&message, &field.into(), value).ok();
    message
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
