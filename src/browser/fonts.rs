//! Fetching typefaces before they are needed, and measuring and drawing text in whatever fonts the browser has.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::picture::blank_canvas;
use crate::drawing::Area;

/// As `style/fonts.css` declares them.
const FACES: [&str; 4] = ["400 1em Asap", "700 1em Asap", "700 1em Grenze", "700 1em 'Shantell Sans'"];
/// Over 500 dots to the inch for the largest name on a page.
const PIXELS_TO_AN_EM: f32 = 128.0;

/// Starts to fetch each typeface's first part, and any other that the text needs. Not every browser waits for them
/// when it prints.
pub fn load_for(text: &str) {
    for face in FACES {
        let loading = JsFuture::from(document().fonts().load_with_text(face, &format!("a{text}")));
        spawn_local(async move { drop(loading.await) });
    }
}

/// The list of fonts in one of the stylesheet's custom properties.
pub fn families_in(property: &str) -> Option<String> {
    window().get_computed_style(&document().document_element()?).ok()??.get_property_value(property).ok()
}

pub struct Pen {
    pub weight: u16,
    /// As CSS lists them.
    pub families: String,
}

impl Pen {
    /// In ems.
    pub fn width_of(&self, text: &str) -> Option<f32> {
        let (_, context) = self.on_canvas(1, 1)?;
        Some(context.unchecked_ref::<Measurer>().measure(text).ok()?.width() / PIXELS_TO_AN_EM)
    }

    /// A `data:` address of the text on a clear ground. The area is in ems from the baseline's left end.
    pub fn png_address(&self, text: &str, colour: &str, area: Area) -> Option<String> {
        let [x, y, width, height] = [-area.x, -area.y, area.width, area.height].map(|ems| ems * PIXELS_TO_AN_EM);
        let (canvas, context) = self.on_canvas(width.round() as u32, height.round() as u32)?;
        context.set_fill_style_str(colour);
        context.fill_text(text, x.into(), y.into()).ok()?;
        canvas.to_data_url().ok()
    }

    fn on_canvas(&self, width: u32, height: u32) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
        let (canvas, context) = blank_canvas(width, height)?;
        context.set_font(&format!("{} {PIXELS_TO_AN_EM}px {}", self.weight, self.families));
        Some((canvas, context))
    }
}

#[wasm_bindgen]
extern "C" {
    type Measurer;
    type Metrics;

    #[wasm_bindgen(method, catch, js_name = measureText)]
    fn measure(this: &Measurer, text: &str) -> Result<Metrics, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Metrics) -> f32;
}
