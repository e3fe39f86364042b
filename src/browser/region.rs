//! The ways of the place where the reader is, whichever language the app speaks.

use js_sys::{Date, Intl, Number};
use leptos::prelude::window;

const MILLISECONDS_A_MINUTE: f64 = 60_000.0;
/// They write a decimal point, and yet separate with semicolons.
const SWISS_REGIONS: [&str; 2] = ["CH", "LI"];

/// A time in ISO 8601 as the reader's clock showed it, in the same form.
pub fn on_own_clock(time: &str) -> Option<String> {
    let time = Date::new(&time.into());
    let shifted = Date::new(&(time.get_time() - time.get_timezone_offset() * MILLISECONDS_A_MINUTE).into());
    shifted.get_time().is_finite().then(|| shifted.to_iso_string().into())
}

/// What spreadsheets put between cells: a semicolon where the comma is taken by decimals.
pub fn list_separator() -> u8 {
    let locale = window().navigator().language().and_then(|tag| Intl::Locale::new(&tag).ok());
    let takes_semicolon = |locale: Intl::Locale| {
        let half = String::from(Number::from(0.5).to_locale_string(&String::from(locale.base_name())));
        half.contains(',') || locale.region().is_some_and(|region| SWISS_REGIONS.contains(&&*String::from(region)))
    };
    if locale.is_some_and(takes_semicolon) { b';' } else { b',' }
}
