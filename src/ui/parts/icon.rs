//! Drawings from `public/icons.svg`, which the build inlines in the page.

use leptos::prelude::*;

use crate::rules::Face;

fn drawing(class: &'static str, name: &str) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

/// A drawing in printer's ink. It is decoration: whatever holds it carries the name.
pub fn icon(name: &str) -> AnyView {
    drawing("icon", name)
}

/// An icon that changes in place. Leptos sets every attribute again when it redraws an element, which is slow.
pub fn changing_icon(class: &'static str, name: Box<dyn Fn() -> String + Send>) -> AnyView {
    view! { <svg class=class aria-hidden="true"><use href=move || format!("#{}", name()) /></svg> }.into_any()
}

/// A drawing in the player's pen, laid over its parent while `drawn` holds.
pub fn mark(name: &str, drawn: Signal<bool>) -> AnyView {
    let class = move || if drawn.get() { "mark drawn" } else { "mark" };
    view! { <svg class=class aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

pub fn die(face: Face) -> AnyView {
    drawing("icon die", &format!("die-{face}"))
}
