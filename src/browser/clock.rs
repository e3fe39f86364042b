use js_sys::Date;
use wasm_bindgen::JsValue;

/// The time in ISO 8601, which sorts as text.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// An ISO 8601 time as a date in the reader's own calendar, if it is one.
pub fn local_date(time: &str) -> Option<String> {
    let date = Date::new(&time.into());
    date.get_time().is_finite().then(|| date.to_locale_date_string("default", &JsValue::UNDEFINED).into())
}
