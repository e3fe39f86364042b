//! A page that can be pinched, panned and drawn on. Only a tap ever reaches it as a tap.

mod pin;
mod surface;

pub use pin::Pin;
pub use surface::{Touch, Trace, Tracing};

use leptos::prelude::*;

use self::surface::Surface;
use super::controls::IconButton;
use super::icon::Icon;
use super::language::with_words;
use super::lazy::{Fetched, wasm_split};
use crate::browser::size::size_of;
use crate::drawing::Size;
use crate::drawing::zoom::{Lens, Zoom};
use crate::t;

const WHOLE_PAGE: Icon = Icon::new("whole-page");

/// A part of the app that shows a viewport, once the styles and words of that have come too.
pub async fn with_viewport<T>(part: impl Future<Output = Fetched<T>>) -> Fetched<T> {
    Ok(futures::future::try_join(part, with_words(&["viewport"], fetch_styles())).await?.0)
}

#[wasm_split(viewport, fallible)]
fn fetch_styles() -> Fetched<()> {
    Ok(())
}

/// It takes whatever room its parent has left. Its children fill the page.
#[component]
pub fn Viewport(
    /// The page's width for a height of 1.
    #[prop(into)]
    aspect: Signal<f32>,
    /// When it changes, the whole page is shown again.
    #[prop(optional, into)]
    page_number: Signal<usize>,
    /// The same when this does.
    #[prop(optional, into)]
    is_finished: Signal<bool>,
    #[prop(optional)] on_tap: Option<Callback<Touch>>,
    /// The shorter side of the space that a touch is meant for, as a share of the page's longer side.
    #[prop(optional)]
    space_at: Option<Callback<Touch, Option<f32>>>,
    /// What one finger draws. Without it, one finger pans.
    #[prop(optional, into)]
    tracing: Signal<Option<Tracing>>,
    /// They lie over the page, and keep their size.
    #[prop(optional, into)]
    pins: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let (room, zoom) = (NodeRef::new(), RwSignal::new(Zoom::WHOLE));
    let (size, margin) = (size_of(room), if pins.is_some() { pin::RADIUS } else { 0.0 });
    let lens =
        Memo::new(move |_| Lens::new(size.get().unwrap_or(Size::new(1.0, 1.0)), margin, aspect.get(), zoom.get()));
    let page = Memo::new(move |_| (aspect.get(), page_number.get(), is_finished.get()));
    Effect::watch(move || page.track(), move |(), _, _| zoom.set(Zoom::WHOLE), false);
    let placing = move || {
        let (lens, page) = (lens.get(), lens.get().page());
        let size = format!("width:{}px;height:{}px", lens.fitted.width, lens.fitted.height);
        format!("{size};transform:translate({}px,{}px) scale({})", page.x, page.y, lens.zoom.scale())
    };
    let pins = move || {
        provide_context(lens);
        pins.as_ref().map(|pins| untrack(|| pins.run()))
    };
    view! {
        <div class="viewport" class:zoomed=move || { zoom.get().scale() > 1.0 } node_ref=room>
            <Surface lens zoom on_tap space_at tracing>
                <div class="viewport-page" style=placing>
                    {children()}
                </div>
            </Surface>
            {pins}
            <p class="viewport-note">{t!("viewport-picture-missing")}</p>
            <IconButton icon=WHOLE_PAGE label=t!("viewport-whole-page") on_tap=move || zoom.set(Zoom::WHOLE) />
        </div>
    }
}
