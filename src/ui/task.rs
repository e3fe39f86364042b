//! Work that belongs to a page.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::http::sleep;
use crate::browser::page;

/// Work that is cut off when it is replaced, or when its page is left.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<AbortHandle>>);

impl Task {
    pub fn new() -> Self {
        let task = Self(StoredValue::default());
        on_cleanup(move || task.stop());
        task
    }

    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = abortable(work);
        self.stop();
        self.0.set_value(Some(handle));
        spawn_local(async { _ = work.await });
    }

    pub fn stop(self) {
        self.0.try_update_value(Option::take).flatten().iter().for_each(AbortHandle::abort);
    }

    pub fn is_running(self) -> bool {
        self.0.read_value().is_some()
    }
}

/// Does some work now and after each wait, for as long as the calling component lives. A hidden page rests, and does
/// it again as soon as it is back.
pub fn repeat_while_in_view<Work: Future<Output = ()>>(milliseconds: u32, work: impl Fn() -> Work + Copy + 'static) {
    let task = Task::new();
    let restart = move || {
        task.start(async move {
            while !document().hidden() {
                work().await;
                sleep(milliseconds).await;
            }
        });
    };
    restart();
    page::on_window("visibilitychange", move |_| restart());
}
