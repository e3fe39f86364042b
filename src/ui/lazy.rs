//! Views whose code is fetched when it is first needed. `scripts/split-wasm.sh` cuts the wasm at each split point.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
pub use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::parts::{button, link_button};
use super::route::Route;
use crate::browser::page;

/// Why a part has just failed to arrive, as `public/load-part.js` has noted it.
pub fn unfetched() -> &'static str {
    match page::find("[data-part-fault=host]") {
        Some(_) => {
            "The site sent a missing or wrong file for this part of Pipsheet. It may be in the middle of an update, so try again soon. Your games are safe."
        }
        None => "This part of Pipsheet could not be fetched. Check the connection; your games are safe.",
    }
}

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
            <p role="alert">{unfetched()}</p>
            {button("", "Reload", || drop(window().location().reload()))}
            {link_button("home", "Home", &Route::Home)}
        </div>
    }
    .into_any()
}
