//! What `public/storage` does for the wasm. It is JavaScript so that it can read the database while the wasm is on its
//! way, and hand over the games if that never comes.

use js_sys::{Array, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use crate::saves::{Store, StoreError};

/// Events of the window. `store.js` says when each comes.
pub const OUTDATED: &str = "pipsheet-outdated";
pub const COMMITTED: &str = "pipsheet-committed";
pub const CLASH: &str = "pipsheet-clash";

#[wasm_bindgen(js_namespace = store)]
extern "C" {
    fn get(key: &str) -> Option<String>;
    fn set(key: &str, text: Option<&str>);
    fn keys() -> Vec<String>;

    #[wasm_bindgen(js_name = isAsWritten)]
    fn is_as_written(key: &str) -> bool;

    #[wasm_bindgen(js_name = unconfirmedKeys)]
    pub fn unconfirmed_keys() -> Vec<String>;

    #[wasm_bindgen(js_name = hasClash)]
    pub fn has_clash() -> bool;

    #[wasm_bindgen(js_name = trouble)]
    fn trouble_word() -> Option<String>;

    #[wasm_bindgen(js_name = isWhole)]
    pub fn is_whole() -> bool;

    #[wasm_bindgen(js_name = started)]
    fn starting() -> Promise;

    #[wasm_bindgen(js_name = ready)]
    fn start_loading() -> Promise;

    #[wasm_bindgen(js_name = settled)]
    fn start_settling() -> Promise;

    #[wasm_bindgen(js_name = abandon)]
    fn start_abandoning(keys: Vec<String>) -> Promise;

    #[wasm_bindgen(js_name = revise)]
    fn start_revising(revise: &JsValue) -> Promise;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = glancesAtGames)]
    fn glances_at_games() -> JsValue;
}

pub struct BrowserStore;

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        get(key)
    }

    fn set(&mut self, key: &str, text: Option<&str>) {
        set(key, text);
    }

    fn keys(&self) -> Vec<String> {
        keys()
    }

    fn glances(&self) -> String {
        JSON::stringify(&glances_at_games()).map(String::from).unwrap_or_default()
    }

    fn is_as_written(&self, key: &str) -> bool {
        is_as_written(key)
    }
}

/// Those that a [`COMMITTED`] event is about.
pub fn keys_in(event: &Event) -> Vec<String> {
    let keys = Reflect::get(event, &"detail".into()).map(|keys| Array::from(&keys)).unwrap_or_default();
    keys.iter().filter_map(|key| key.as_string()).collect()
}

/// Nothing may be read or written before this. It is enough for Home.
pub async fn started() {
    JsFuture::from(starting()).await.ok();
}

/// Waits until every game can be read.
pub async fn whole() {
    JsFuture::from(start_loading()).await.ok();
}

pub fn trouble() -> Option<StoreError> {
    trouble_word().map(|word| if word == "full" { StoreError::Full } else { StoreError::Blocked })
}

/// Waits until every write so far is on the disk.
pub async fn settled() -> Result<(), StoreError> {
    JsFuture::from(start_settling()).await.ok();
    trouble().map_or(Ok(()), Err)
}

/// Takes back the failed writes of these keys.
pub async fn abandon(keys: Vec<String>) {
    JsFuture::from(start_abandoning(keys)).await.ok();
}

/// Reads the books of syncing and commits the edits that follow from them, as one step that no tab comes between. It
/// says whether that was done. If `work` is called twice, the first call has come to nothing.
pub async fn revise(mut work: impl FnMut(Vec<(String, String)>) -> Vec<(String, Option<String>)> + 'static) -> bool {
    let read = |pair: JsValue| {
        let pair: Array = pair.unchecked_into();
        pair.get(0).as_string().zip(pair.get(1).as_string())
    };
    let work = Closure::<dyn FnMut(Array) -> Array>::new(move |books: Array| {
        let edits = work(books.iter().filter_map(read).collect());
        edits.into_iter().map(|(key, text)| Array::of2(&key.into(), &text.into())).collect()
    });
    JsFuture::from(start_revising(work.as_ref())).await.is_ok_and(|is_done| is_done.is_truthy())
}
