use leptos::prelude::*;

use super::icon;
use crate::ui::route::Route;

/// A button with an icon beside its label. An empty icon name gives the label alone.
pub fn button(icon_name: &'static str, label: impl Into<String>, on_tap: impl Fn() + 'static) -> AnyView {
    labelled(icon_name, label.into(), Box::new(on_tap))
}

/// A button that shows only its icon.
pub fn icon_button(icon_name: &'static str, label: impl Into<String>, on_tap: impl Fn() + 'static) -> AnyView {
    bare(icon_name, label.into(), Box::new(on_tap))
}

/// Lets a button count every tap, however quick. `public/second-tap.js` drops a quick second tap on any other.
pub fn repeating(button: AnyView) -> AnyView {
    button.attr("data-repeats", "").into_any()
}

pub fn link_button(icon_name: &'static str, label: &'static str, to: &Route) -> AnyView {
    view! { <a class="button" href=to.href()>{icon(icon_name)}{label}</a> }.into_any()
}

// The handlers are boxed so that each view is compiled once, not once for every caller.
fn labelled(icon_name: &'static str, label: String, on_tap: Box<dyn Fn()>) -> AnyView {
    let icon = (!icon_name.is_empty()).then(|| icon(icon_name));
    view! { <button type="button" class="button" on:click=move |_| on_tap()>{icon}{label}</button> }.into_any()
}

fn bare(icon_name: &'static str, label: String, on_tap: Box<dyn Fn()>) -> AnyView {
    view! {
        <button type="button" class="icon-button" aria-label=label.clone() title=label on:click=move |_| on_tap()>
            {icon(icon_name)}
        </button>
    }
    .into_any()
}

/// A button that stays pressed.
pub fn toggle(
    label: String,
    title: &'static str,
    is_on: Box<dyn Fn() -> bool + Send + Sync>,
    on_tap: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button type="button" class="toggle" title=title aria-pressed=move || is_on().to_string() on:click=move |_| on_tap()>{label}</button>
    }
    .into_any()
}
