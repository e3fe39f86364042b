use js_sys::Date;
use wasm_bindgen::JsValue;

/// The time in ISO 8601, which sorts as text.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// The date where the reader is, as `2026-12-25`.
pub fn today() -> String {
    let now = Date::new_0();
    format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// An ISO 8601 time as a date in the reader's own calendar, if it is one.
pub fn local_date(time: &str) -> Option<String> {
    let date = Date::new(&time.into());
    date.get_time().is_finite().then(|| date.to_locale_date_string("default", &JsValue::UNDEFINED).into())
}

/// The clock that events are stamped by.
pub fn page_milliseconds() -> f64 {
    leptos::prelude::window().performance().map_or(0.0, |performance| performance.now())
}
