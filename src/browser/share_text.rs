//! Handing text to other apps. Neither way exists over plain HTTP, so each is looked up before it is called.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

pub enum Handed {
    /// The share sheet opened, whether or not anything was picked from it.
    ToShareSheet,
    ToClipboard,
    Nowhere,
}

pub async fn share_text(text: &str) -> Handed {
    let navigator = property(&js_sys::global(), "navigator");
    let message = Object::new();
    Reflect::set(&message, &"text".into(), &text.into()).ok();
    let was_cancelled =
        |error: JsValue| error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError");
    if call(&navigator, "share", &message).await.err().is_none_or(was_cancelled) {
        return Handed::ToShareSheet;
    }
    match call(&property(&navigator, "clipboard"), "writeText", &text.into()).await {
        Ok(_) => Handed::ToClipboard,
        Err(_) => Handed::Nowhere,
    }
}

fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

async fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let promise: Promise = property(owner, method).dyn_into::<Function>()?.call1(owner, argument)?.dyn_into()?;
    JsFuture::from(promise).await
}
