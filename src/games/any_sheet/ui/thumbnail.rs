use std::sync::Arc;

use leptos::prelude::*;

use crate::drawing::Layout;
use crate::games::any_sheet::rules::Design;
use crate::games::any_sheet::sheet::{Pages, size_of};
use crate::rules::Seat;
use crate::ui::sheet::{DrawnSheet, Placed};

/// A sheet's first page, with nothing to tap.
pub fn thumbnail(design: &Arc<Design>) -> impl IntoView + use<> {
    let placed = Placed::by_itself(Arc::new(Pages::blank(design)), size_of(&design.pages[0]), Seat::FIRST, Vec::new());
    let of = Callback::new(move |()| Some(Placed { layout: Layout::Paper, ..placed.clone() }));
    view! {
        <div class="sheet-thumbnail" aria-hidden="true">
            <DrawnSheet of on_tap=Callback::new(|_| {}) />
        </div>
    }
}
