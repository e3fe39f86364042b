//! Long work done in slices, so that the page keeps answering.

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;

const SLICE_MILLISECONDS: f64 = 30.0;

/// When the current slice began.
pub struct TimeSlices(f64);

impl TimeSlices {
    pub fn start() -> Self {
        Self(Date::now())
    }

    pub fn is_due(&self) -> bool {
        (Date::now() - self.0).abs() >= SLICE_MILLISECONDS
    }

    /// Lets the browser draw and take taps, if this slice has had its time.
    pub async fn rest_if_due(&mut self) {
        if self.is_due() {
            TimeoutFuture::new(0).await;
            *self = Self::start();
        }
    }
}
