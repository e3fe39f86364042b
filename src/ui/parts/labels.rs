//! Small things that are only read.

use leptos::prelude::*;

use super::{Watched, icon};

/// An icon and a number, for the dock.
pub fn chip(emblem: &'static str, name: &'static str, number: &Watched<i32>) -> AnyView {
    let (label, digits) = (number.map(move |number| format!("{name} {number}")), number.map(i32::to_string));
    view! { <span class=format!("chip {emblem}") title=name role="img" {..label.label()}>{icon(emblem)}<b {..digits.text()}></b></span> }
        .into_any()
}

/// The rules in brief, for the foot of a printed page.
pub fn reminder(steps: &'static [(&'static str, &'static str)]) -> AnyView {
    let steps = steps.iter().map(|(step, rule)| view! { <p><strong>{*step}</strong>" "{*rule}</p> });
    view! { <div class="reminder">{steps.collect_view()}</div> }.into_any()
}
