//! Views whose code is fetched when it is first needed. `scripts/split-wasm.sh` cuts the wasm at each split point.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
pub use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::parts::button;
use crate::browser::page;

pub const UNFETCHED: &str = "This part of Pipsheet could not be fetched. Check the connection; your games are safe.";

/// Shows what `draw` makes of a part once it has arrived, or says that it could not be fetched.
pub fn lazy<T: Copy + Send + Sync + 'static>(
    part: impl Future<Output = Result<T, SplitLoaderError>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    when_loaded(Box::pin(async move { part.await.ok().map(|part| ViewFn::from(move || draw(part))) }))
}

fn when_loaded(loading: Pin<Box<dyn Future<Output = Option<ViewFn>>>>) -> AnyView {
    let shown = RwSignal::new(ViewFn::default());
    spawn_local(async move {
        shown.try_set(loading.await.unwrap_or_else(|| failure.into()));
    });
    // Whatever the part reads while it is drawn must not draw it again.
    (move || shown.with(|view| untrack(|| view.run()))).into_any()
}

fn failure() -> AnyView {
    page::focus_soon(".unfetched button");
    view! {
        <div class="banner unfetched">
            <p role="alert">{UNFETCHED}</p>
            {button("", "Reload", || drop(window().location().reload()))}
        </div>
    }
    .into_any()
}
