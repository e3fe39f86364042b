use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::words::Language;

/// The time in ISO 8601, which sorts as text.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// The date where the reader is, as `2026-12-25`.
pub fn today() -> String {
    day_of(&Date::new_0())
}

/// When this year began where the reader is, in ISO 8601.
pub fn start_of_year() -> String {
    Date::new(&format!("{}-01-01T00:00", Date::new_0().get_full_year()).into()).to_iso_string().into()
}

fn day_of(time: &Date) -> String {
    format!("{:04}-{:02}-{:02}", time.get_full_year(), time.get_month() + 1, time.get_date())
}

/// Midday is safe from changes of the clocks. `None` for a day that no calendar has.
fn midday(day: &str) -> Option<Date> {
    Some(Date::new(&format!("{day}T12:00").into())).filter(|time| time.get_time().is_finite() && day_of(time) == day)
}

/// The same in ISO 8601.
pub fn midday_of(day: &str) -> Option<String> {
    midday(day).map(|time| time.to_iso_string().into())
}

pub fn day_after(day: &str, days: i32) -> Option<String> {
    let time = midday(day)?;
    Some(day_of(&Date::new_with_year_month_day_hr(
        time.get_full_year(),
        time.get_month() as i32,
        time.get_date() as i32 + days,
        12,
    )))
}

pub fn days_since_monday(day: &str) -> Option<u32> {
    midday(day).map(|time| (time.get_day() + 6) % 7)
}

/// A day in the reader's words, with the parts that these options of `Intl.DateTimeFormat` ask for.
pub fn name_of_day(day: &str, options: &[(&str, &str)]) -> Option<String> {
    let asked = Object::new();
    options
        .iter()
        .try_for_each(|(part, style)| Reflect::set(&asked, &(*part).into(), &(*style).into()).map(drop))
        .ok()?;
    midday(day).map(|time| time.to_locale_date_string(&locale(), &asked).into())
}

/// An ISO 8601 time as a date in the reader's own calendar, if it is one.
pub fn local_date(time: &str) -> Option<String> {
    let date = Date::new(&time.into());
    date.get_time().is_finite().then(|| date.to_locale_date_string(&locale(), &JsValue::UNDEFINED).into())
}

/// The browser's region decides between day and month first, if it speaks the same language.
fn locale() -> String {
    let is_spoken = |tag: &String| Language::of_tag(tag) == Some(Language::spoken()) && is_plain(tag);
    leptos::prelude::window()
        .navigator()
        .language()
        .filter(is_spoken)
        .unwrap_or_else(|| Language::spoken().tag.to_owned())
}

/// Some browsers give a system's own tag, such as `en-US@posix`, which their dates then refuse.
fn is_plain(tag: &str) -> bool {
    tag.split('-').all(|part| part.len() > 1 && part.bytes().all(|letter| letter.is_ascii_alphanumeric()))
}

/// The clock that events are stamped by.
pub fn page_milliseconds() -> f64 {
    leptos::prelude::window().performance().map_or(0.0, |performance| performance.now())
}
