use leptos::prelude::*;

use crate::t;
use crate::ui::icon::Icon;

/// An icon and a number, for the dock.
#[component]
pub fn Chip(icon: Icon, #[prop(into)] name: String, #[prop(into)] number: Signal<i32>) -> impl IntoView {
    let (title, number) = (name.clone(), Memo::new(move |_| number.get()));
    let label = move || t!("chip", name = &name, number = number.get());
    view! {
        <span class=format!("chip {}", icon.id()) title=title role="img" aria-label=label>
            {icon}
            <b>{number}</b>
        </span>
    }
}
