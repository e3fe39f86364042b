//! A sheet's layers and buttons. The print is drawn once for each size, and the rest whenever the sheet changes.

use std::sync::Arc;

use leptos::prelude::*;

use super::layers::{ChangingLayer, SeatsMarks, on_screen};
use super::targets::Targets;
use crate::drawing::{Canvas, Layer, Layout, Sheet, Size, Target, svg};
use crate::rules::Seat;
use crate::words::sentences;

pub type SharedSheet = Arc<dyn Sheet + Send + Sync>;

/// A drawing of one size, as wide as its parent: a part of a sheet in a dialog, say.
#[component]
pub fn FixedSheet(
    #[prop(into)] sheet: Signal<SharedSheet>,
    size: Size,
    seat: Seat,
    on_tap: Callback<Target>,
) -> impl IntoView {
    let fitted = Memo::new(move |_| (Layout::Upright, size));
    view! { <DrawnSheet sheet fitted seat=seat.into() seats=vec![seat] players=StoredValue::default() on_tap /> }
}

#[component]
pub(super) fn DrawnSheet(
    sheet: Signal<SharedSheet>,
    fitted: Memo<(Layout, Size)>,
    /// Whose marks these are, of all the `seats` that may come into view.
    seat: Signal<Seat>,
    seats: Vec<Seat>,
    players: StoredValue<Vec<String>>,
    on_tap: Callback<Target>,
) -> impl IntoView {
    let print = Memo::new(move |_| {
        let (layout, size) = fitted.get();
        Canvas::whole(&*sheet.get_untracked(), layout, size).print.unwrap_or_default()
    });
    let drawn = Memo::new(move |_| {
        let (layout, size) = fitted.get();
        Canvas::without_print(&*sheet.get(), layout, size)
    });
    let size = Memo::new(move |_| fitted.get().1);
    let markup = |layer: &Layer| layer.0.iter().map(on_screen).collect::<String>();
    let view_box = move || svg::view_box(size.get());
    let units = move || format!("--across:{};--down:{}", size.get().width as u32, size.get().height as u32);
    let captions = Memo::new(move |_| drawn.read().captions.clone());
    view! {
        <div class="sheet" style=units translate="no">
            <svg
                class="drawing"
                aria-hidden="true"
                viewBox=view_box
                prop:innerHTML=move || markup(&print.read().ground)
            />
            <svg class="drawing" aria-hidden="true" viewBox=view_box>
                <ChangingLayer drawn fitted seat layer=|drawn| &drawn.highlights />
            </svg>
            <svg
                class="drawing print"
                aria-hidden="true"
                viewBox=view_box
                prop:innerHTML=move || markup(&print.read().lines)
            />
            {seats.into_iter().map(|whose| view! { <SeatsMarks drawn whose viewed=seat fitted /> }).collect_view()}
            <svg class="drawing" aria-hidden="true" viewBox=view_box>
                <ChangingLayer drawn fitted seat layer=|drawn| &drawn.tags />
            </svg>
            <p class="unseen captions">{move || sentences(captions.get()).with_names(&players.read_value()).text()}</p>
            <Targets drawn size players on_tap />
        </div>
    }
}
