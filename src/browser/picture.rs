//! Saving a printed page as a picture. `public/picture.js` does the work, and is fetched when it is first needed.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

/// Relative to the app's script, which is in a folder of its own.
const MODULE: &str = "../picture.js";

#[wasm_bindgen]
extern "C" {
    type PictureModule;

    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &str) -> Promise;
    #[wasm_bindgen(method, catch, js_name = savePicture)]
    fn save_picture(module: &PictureModule, paper: &Element, file_name: &str) -> Result<Promise, JsValue>;
}

/// Shares or downloads the page, as the kind of picture that the name's ending says.
pub async fn save(paper: &Element, file_name: &str) -> Result<(), JsValue> {
    let module: PictureModule = JsFuture::from(import_module(MODULE)).await?.unchecked_into();
    JsFuture::from(module.save_picture(paper, file_name)?).await.map(drop)
}
