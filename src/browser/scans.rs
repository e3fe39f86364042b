//! What `public/scans.js` does for the wasm: it keeps, shows and exchanges the pictures that players have brought.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

use crate::rules::ScanId;
use crate::saves::Scans;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = askScans)]
    fn ask_scans(function: &str, given: &Array) -> Promise;
    #[wasm_bindgen(js_name = namedPictures)]
    fn named_pictures() -> Array;
}

#[derive(PartialEq)]
pub enum Exchanged {
    Done,
    /// Neither this device nor the server has one of them yet.
    Waiting,
    /// With the word of the server's error, if it gave one.
    Failed(String),
}

/// `None` if the script could not be fetched.
pub(super) async fn ask(function: &str, given: Array) -> Option<JsValue> {
    JsFuture::from(ask_scans(function, &given)).await.ok()
}

/// Loads the pictures of the drawings that are on the page at the next frame.
pub fn show() {
    spawn_local(async { _ = ask("show", Array::new()).await });
}

/// Says whether it is on the disk. If not, it lasts as long as this tab.
pub async fn put(id: &ScanId, address: &str) -> Option<bool> {
    ask("put", Array::of2(&id.as_str().into(), &address.into())).await?.as_bool()
}

/// Those of them that this device has.
pub async fn get(ids: impl IntoIterator<Item = ScanId>) -> Scans {
    let mut scans = Scans::new();
    for id in ids {
        let address = ask("get", Array::of1(&id.as_str().into())).await.and_then(|address| address.as_string());
        address.and_then(|address| scans.insert(id, address));
    }
    scans
}

pub async fn blob_of(id: &ScanId) -> Option<Blob> {
    ask("blobOf", Array::of1(&id.as_str().into())).await?.dyn_into().ok()
}

/// All that anything in the library names.
pub fn named() -> Vec<ScanId> {
    named_pictures().iter().filter_map(|id| ScanId::read(&id.as_string()?)).collect()
}

/// Brings this device and the server in step. It may be asked often, and starts afresh for another `asker`.
pub async fn exchange(path: &str, ids: &[ScanId], authorization: Option<&str>, asker: &str) -> Exchanged {
    if ids.is_empty() {
        return Exchanged::Done;
    }
    let ids = Array::from_iter(ids.iter().map(|id| JsValue::from(id.as_str())));
    let outcome = ask("exchange", Array::of4(&path.into(), &ids, &authorization.into(), &asker.into())).await;
    match outcome.and_then(|word| word.as_string()).unwrap_or_default().as_str() {
        "done" => Exchanged::Done,
        "waiting" => Exchanged::Waiting,
        word => Exchanged::Failed(word.to_owned()),
    }
}
