use leptos::prelude::*;

use crate::t;
use crate::ui::icon::Icon;
use crate::ui::route::Route;

#[component]
pub fn Button(
    #[prop(optional)] icon: Option<Icon>,
    #[prop(into)] label: String,
    #[prop(into)] on_tap: Callback<()>,
    /// It counts every tap, however quick. `public/second-tap.js` drops a quick second tap on any other button.
    #[prop(optional)]
    repeats: bool,
) -> impl IntoView {
    view! {
        <button type="button" class="button" data-repeats=repeats on:click=move |_| on_tap.run(())>
            {icon.map(Icon::into_render)}
            {label}
        </button>
    }
}

/// A button that shows only its icon.
#[component]
pub fn IconButton(
    icon: Icon,
    #[prop(into)] label: String,
    #[prop(into)] on_tap: Callback<()>,
    /// As for [`Button`].
    #[prop(optional)]
    repeats: bool,
    /// For moving the focus here.
    #[prop(optional, into)]
    id: Option<String>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            id=id
            aria-label=label.clone()
            title=label
            data-repeats=repeats
            on:click=move |_| on_tap.run(())
        >
            {icon}
        </button>
    }
}

#[component]
pub fn LinkButton(icon: Icon, #[prop(into)] label: String, to: Route) -> impl IntoView {
    view! {
        <a class="button" href=to.href()>
            {icon}
            {label}
        </a>
    }
}

/// A link that shows only its icon.
#[component]
pub fn IconLink(icon: Icon, label: String, to: Route) -> impl IntoView {
    view! {
        <a class="icon-button" href=to.href() aria-label=label.clone() title=label>
            {icon}
        </a>
    }
}

/// A button that stays pressed.
#[component]
pub fn Toggle(#[prop(into)] label: String, is_on: Signal<bool>, #[prop(into)] on_tap: Callback<()>) -> impl IntoView {
    let is_pressed = move || is_on.get().to_string();
    view! {
        <button type="button" class="toggle" aria-pressed=is_pressed on:click=move |_| on_tap.run(())>
            {label}
        </button>
    }
}

/// Something that can be done to the thing on a card.
pub struct Tool(Icon, String, Callback<()>);

impl Tool {
    pub fn new(icon: Icon, verb: String, on_tap: impl Into<Callback<()>>) -> Self {
        Self(icon, verb, on_tap.into())
    }
}

/// The foot of a card. Each label also names the thing, for a screen reader.
#[component]
pub fn Tools(of: String, tools: Vec<Tool>) -> impl IntoView {
    let button = |Tool(icon, verb, on_tap)| {
        view! {
            <button type="button" aria-label=t!("tool-for", verb = &verb, name = &of) on:click=move |_| on_tap.run(())>
                {icon}
                {verb.clone()}
            </button>
        }
    };
    view! { <div class="card-tools">{tools.into_iter().map(button).collect_view()}</div> }
}
