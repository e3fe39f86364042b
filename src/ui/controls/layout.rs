//! The few blocks that lists and editors are built from.

use leptos::prelude::*;

use crate::browser::page;
use crate::ui::icon::Icon;

#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class="page-section">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// Whatever appears in here is announced.
#[component]
pub fn Alert(children: Children) -> impl IntoView {
    view! {
        <div class="page-alert" role="alert">
            {children()}
        </div>
    }
}

/// It scrolls into view, since it may appear below the fold.
#[component]
pub fn Refusal(#[prop(into)] text: String) -> impl IntoView {
    page::reveal(".notice.refusal");
    view! { <p class="notice refusal" translate="yes" prop:textContent=text></p> }
}

/// One thing in a list. Its children are the buttons for what can be done to it.
#[component]
pub fn ItemRow(icon: Icon, #[prop(into)] name: String, detail: AnyView, children: Children) -> impl IntoView {
    let text = view! {
        <div class="item-row-text">
            <p class="item-row-name">{name}</p>
            {detail}
        </div>
    };
    view! { <div class="item-row">{icon} {text} <div class="item-row-tools">{children()}</div></div> }
}
