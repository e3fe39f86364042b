//! Views whose code is fetched when it is first needed. `scripts/split-wasm.sh` cuts the wasm at each split point.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;
pub use wasm_split_helpers::wasm_split;

use super::controls::{Button, LinkButton};
use super::icon::Icon;
use super::route::Route;
use crate::browser::page;
use crate::words::Message;
use crate::{msg, t};

/// Some code or some words did not arrive. [`unfetched`] says why.
#[derive(Clone, Copy, Debug)]
pub struct NotFetched;

impl From<SplitLoaderError> for NotFetched {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}

/// What a `#[wasm_split]` function returns.
pub type Fetched<T> = Result<T, NotFetched>;
/// Such a function, where it has to be kept in a struct: `|| Box::pin(screens())`.
pub type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Fetched<T>>>>;

/// Why a part has just failed to arrive, as `public/load-part.js` has noted it.
pub fn unfetched() -> Message {
    if page::find("[data-part-fault=host]").is_some() { msg!("part-wrong-file") } else { msg!("part-unfetched") }
}

/// Shows its children once `part` has arrived, or says that it could not be fetched:
/// `<Lazy part=pages() let:pages>{pages.list()}</Lazy>`.
#[component]
pub fn Lazy<T, Part, Draw, Drawn>(part: Part, children: Draw) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    Part: Future<Output = Fetched<T>> + 'static,
    Draw: Fn(T) -> Drawn + Send + Sync + 'static,
    Drawn: IntoView + 'static,
{
    when_loaded(Box::pin(async move { part.await.ok().map(|part| ViewFn::from(move || children(part.clone()))) }))
}

fn when_loaded(loading: Pin<Box<dyn Future<Output = Option<ViewFn>>>>) -> AnyView {
    let shown = RwSignal::new(ViewFn::default());
    spawn_local(async move {
        shown.try_set(loading.await.unwrap_or_else(|| Unfetched.into()));
    });
    // Whatever the part reads while it is drawn must not draw it again.
    (move || shown.with(|view| untrack(|| view.run()))).into_any()
}

#[component]
fn Unfetched() -> impl IntoView {
    page::focus_soon(".unfetched button");
    view! {
        <div class="banner unfetched">
            <p role="alert">{unfetched().text()}</p>
            <Button label=t!("reload") on_tap=|| drop(window().location().reload()) />
            <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
        </div>
    }
}
