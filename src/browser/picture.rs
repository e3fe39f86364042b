//! Pictures for the sheets, and an SVG as a PNG, drawn by the browser, which has fonts for every script.

use js_sys::{Array, Promise, encode_uri_component};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement};

#[wasm_bindgen]
extern "C" {
    /// Has `public/pictures.js` put a file's pictures in the page, unless it has.
    #[wasm_bindgen(js_name = bringPictures)]
    pub fn bring_pictures(file: &str);
}

/// The SVG must embed no fonts: an image can be reported ready before they are.
pub async fn png_of(svg: &str, name: &str, width: u32, height: u32) -> Option<File> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(svg))));
    JsFuture::from(image.decode()).await.ok()?;

    let (canvas, context) = blank_canvas(width, height)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height.into()).ok()?;

    let drawn =
        Promise::new(&mut |resolve, reject| _ = canvas.to_blob(&resolve).map_err(|why| reject.call1(&canvas, &why)));
    let png: Blob = JsFuture::from(drawn).await.ok()?.dyn_into().ok()?;
    let options = FilePropertyBag::new();
    options.set_type(&png.type_());
    File::new_with_blob_sequence_and_options(&Array::of1(&png), name, &options).ok()
}

pub(super) fn blank_canvas(width: u32, height: u32) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d").ok()??.unchecked_into();
    Some((canvas, context))
}
