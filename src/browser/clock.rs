use js_sys::Date;
use wasm_bindgen::JsValue;

use crate::words::Language;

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
    // The browser's region decides between day and month first, if it speaks the same language.
    let of_browser = leptos::prelude::window().navigator().language();
    let locale = of_browser.filter(|tag| Language::of_tag(tag) == Some(Language::spoken()));
    let locale = locale.as_deref().filter(|tag| is_plain(tag)).unwrap_or(Language::spoken().tag);
    date.get_time().is_finite().then(|| date.to_locale_date_string(locale, &JsValue::UNDEFINED).into())
}

/// Some browsers give a system's own tag, such as `en-US@posix`, which their dates then refuse.
fn is_plain(tag: &str) -> bool {
    tag.split('-').all(|part| part.len() > 1 && part.bytes().all(|letter| letter.is_ascii_alphanumeric()))
}

/// The clock that events are stamped by.
pub fn page_milliseconds() -> f64 {
    leptos::prelude::window().performance().map_or(0.0, |performance| performance.now())
}
