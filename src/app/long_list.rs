//! A list that shows some rows at a time, and is found as it was left by someone who opened one of them.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use crate::browser::{page, tab_memory};
use crate::t;
use crate::ui::controls::Button;

const ROWS_AT_A_TIME: usize = 20;

#[derive(Clone, Copy)]
pub struct ListPlace {
    name: &'static str,
    shown: RwSignal<usize>,
}

impl ListPlace {
    /// Call it as the rows are drawn, since it then scrolls back to where the reader was.
    pub fn new(name: &'static str) -> Self {
        let place: Option<(usize, f64, String)> = tab_memory::recall(name);
        tab_memory::forget(name);
        let shown = RwSignal::new(place.as_ref().map_or(ROWS_AT_A_TIME, |(shown, ..)| *shown));
        if let Some((_, top, address)) = place {
            page::focus_soon(format!("[data-long-list] [href='{address}']"));
            request_animation_frame(move || page::scroll_to(top));
        }
        Self { name, shown }
    }

    pub fn shown(self) -> usize {
        self.shown.get()
    }
}

/// Its children are the rows. Beneath them is a button while there are more.
#[component]
pub fn LongList(place: ListPlace, #[prop(into)] count: Signal<usize>, children: Children) -> impl IntoView {
    let note_place = move |click: MouseEvent| {
        let link = event_target::<Element>(&click).closest("a").ok().flatten();
        if let (Some(address), Ok(top)) = (link.and_then(|link| link.get_attribute("href")), window().scroll_y()) {
            tab_memory::remember(place.name, &(place.shown.get_untracked(), top, address));
        }
    };
    let has_more = Memo::new(move |_| count.get() > place.shown());
    let show_more =
        move || view! { <Button label=t!("show-more") on_tap=move || *place.shown.write() += ROWS_AT_A_TIME /> };
    view! {
        <div data-long-list on:click=note_place>
            {children()}
        </div>
        {move || has_more.get().then(show_more)}
    }
}
