//! Long work done in slices, so that the page keeps answering.

use std::time::Duration;

use js_sys::{Date, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const SLICE_MILLISECONDS: f64 = 30.0;

/// When the current slice began.
pub struct TimeSlices(f64);

impl TimeSlices {
    pub fn start() -> Self {
        Self(Date::now())
    }

    /// Lets the browser draw and take taps, if this slice has had its time.
    pub async fn rest_if_due(&mut self) {
        if (Date::now() - self.0).abs() >= SLICE_MILLISECONDS {
            let next_task =
                Promise::new(&mut |resume, _| set_timeout(move || drop(resume.call0(&JsValue::NULL)), Duration::ZERO));
            JsFuture::from(next_task).await.ok();
            *self = Self::start();
        }
    }
}
