//! The reader's date, for whatever stays on the screen over midnight.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::{clock, page};

/// A timer stands still while a device sleeps, so one that was set for midnight would be late.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// It follows the clock for as long as the calling component lives.
pub fn follow_today() -> Memo<String> {
    let look = Trigger::new();
    for event in ["visibilitychange", "focus", "pageshow"] {
        page::on_window(event, move |_| look.notify());
    }
    let timer = set_interval_with_handle(move || look.notify(), BETWEEN_LOOKS).ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    Memo::new(move |_| {
        look.track();
        clock::today()
    })
}
