//! The layers that change in play. A tap adds and removes only the items that differ.

use leptos::prelude::*;
use leptos::svg::G;
use web_sys::Element;

use crate::drawing::{Change, Item, Layer, Layout, Play, Size, svg};
use crate::rules::Seat;

/// One seat's marks. They stay on the page, unseen, so that a turn back to this seat draws only what is new.
#[component]
pub fn SeatsMarks(drawn: Memo<Play>, whose: Seat, viewed: Signal<Seat>, fitted: Memo<(Layout, Size)>) -> impl IntoView {
    let is_viewed = Memo::new(move |_| viewed.get() == whose);
    let class = move || if is_viewed.get() { "drawing" } else { "drawing put-away" };
    view! {
        <svg class=class aria-hidden="true" viewBox=move || svg::view_box(fitted.get().1)>
            <ChangingLayer drawn fitted seat=whose.into() layer=|drawn| &drawn.marks is_shown=is_viewed is_inked=true />
        </svg>
    }
}

/// It changes its elements itself, since Leptos's `For` moves every item that follows a change.
#[component]
pub fn ChangingLayer(
    drawn: Memo<Play>,
    fitted: Memo<(Layout, Size)>,
    /// Whose pen it is in.
    seat: Signal<Seat>,
    layer: fn(&Play) -> &Layer,
    /// While it is not, it is left as it was.
    #[prop(into, default = true.into())]
    is_shown: Signal<bool>,
    /// An item that joins it is seen to be drawn.
    #[prop(optional)]
    is_inked: bool,
) -> impl IntoView {
    let (group, on_page) = (NodeRef::<G>::new(), StoredValue::new((Layer::default(), None)));
    Effect::new(move || {
        let Some(group) = group.get().filter(|_| is_shown.get()) else { return };
        let now = (layer(&drawn.read()).in_pen_of(seat.get()), Some(fitted.get()));
        let mut before = on_page.write_value();
        // Leptos may hand over the element of an earlier sheet, with that sheet's items in it.
        if before.1.is_none() {
            group.set_inner_html("");
        }
        apply(&group, &before.0.changes_to(&now.0), is_inked && before.1 == now.1);
        *before = now;
    });
    view! { <g node_ref=group /> }
}

fn apply(group: &Element, changes: &[Change], are_fresh: bool) {
    let mut next = group.first_element_child();
    // Items that are added side by side are parsed in one go.
    for run in changes.chunk_by(|one, other| matches!((one, other), (Change::Add(_), Change::Add(_)))) {
        if matches!(run, [Change::Add(_), ..]) {
            let markup: String = run.iter().map(|change| markup_of(change, are_fresh)).collect();
            let (beside, side) = next.as_ref().map_or((group, "beforeend"), |next| (next, "beforebegin"));
            beside.insert_adjacent_html(side, &markup).ok();
        } else if let Some(passed) = next {
            next = passed.next_element_sibling();
            if run == [Change::Remove] {
                passed.remove();
            }
        }
    }
}

fn markup_of(change: &Change, is_fresh: bool) -> String {
    match change {
        Change::Add(item) if is_fresh => format!("<g class=\"fresh\">{}</g>", on_screen(item)),
        Change::Add(item) => on_screen(item),
        Change::Keep | Change::Remove => String::new(),
    }
}

pub fn on_screen(item: &Item) -> String {
    svg::unreferenced(item, |icon| {
        document().get_element_by_id(icon.id()).map(|symbol| symbol.inner_html()).unwrap_or_default()
    })
}
