//! The few views that lists and editors are built from. None is generic, since each copy would add to the download.

use leptos::prelude::*;

use crate::browser::page;
use crate::ui::parts::icon;

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn section(title: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <section class="page-section"><h2>{title}</h2>{children}</section> }.into_any()
}

pub fn line(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

/// A part that is drawn again whenever something that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// A refusal that is announced when it appears. Empty text shows nothing.
pub fn alert(text: Box<dyn Fn() -> String + Send>) -> AnyView {
    alert_region(move || Some(text()).filter(|text| !text.is_empty()).map(|text| line("notice refusal", &text)))
}

/// The same, for a refusal that is more than a line of text.
pub fn alert_region(refusal: impl Fn() -> Option<AnyView> + Send + 'static) -> AnyView {
    view! { <div class="page-alert" role="alert">{live(move || refusal().into_any())}</div> }.into_any()
}

/// One thing in a list, with what can be done to it.
pub fn row(emblem: &str, name: &str, detail: AnyView, tools: Vec<AnyView>) -> AnyView {
    let text = block("item-row-text", vec![line("item-row-name", name), detail]);
    block("item-row", vec![icon(emblem), text, block("item-row-tools", tools)])
}

/// Moves the focus to the button with this label, which must hold none of the user's text.
pub fn focus_button(label: &str) {
    page::focus_soon(format!("button[aria-label='{label}']"));
}
