//! The whole game in charts: beside the sheet where there is room, and otherwise a tap away.

use leptos::prelude::*;

use crate::t;
use crate::ui::controls::{Button, Dialog, Section};
use crate::ui::icon::Icon;

/// The stylesheet shows either the button or the section.
#[component]
pub fn Overview(title: String, children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let (title, children) = (StoredValue::new(title), StoredValue::new(children));
    let charts = move || view! { <div class="review-charts">{children.get_value()()}</div> };
    let dialog = move || {
        view! {
            <Dialog title=title.get_value() on_close=move || is_open.set(false)>
                {charts()}
            </Dialog>
        }
    };
    view! {
        <div class="open-overview">
            <Button icon=Icon::CHART label=t!("review-chart") on_tap=move || is_open.set(true) />
        </div>
        <Section title=title.get_value()>{charts()}</Section>
        {move || is_open.get().then(dialog)}
    }
}
