//! Small things that are only read.

use leptos::prelude::*;

use super::icon;

/// An icon and a number, for the dock.
pub fn chip(emblem: &'static str, name: &'static str, number: Signal<i32>) -> AnyView {
    let label = move || format!("{name} {}", number.get());
    view! { <span class=format!("chip {emblem}") role="img" title=name aria-label=label>{icon(emblem)}<b>{move || number.get()}</b></span> }.into_any()
}

/// The rules in brief, for the foot of a printed page.
pub fn reminder(steps: &'static [(&'static str, &'static str)]) -> AnyView {
    let steps = steps.iter().map(|(step, rule)| view! { <p><strong>{*step}</strong>" "{*rule}</p> });
    view! { <div class="reminder">{steps.collect_view()}</div> }.into_any()
}
