//! Options to tick, each a name with a line of detail.

use leptos::prelude::*;

use crate::t;

#[component]
pub fn Checkbox(#[prop(into)] name: String, #[prop(into)] detail: String, checked: RwSignal<bool>) -> impl IntoView {
    let on_change = move |event| checked.set(event_target_checked(&event));
    option(view! { <input type="checkbox" prop:checked=move || checked.get() on:change=on_change /> }, name, detail)
}

fn option(input: impl IntoView + 'static, name: String, detail: String) -> impl IntoView {
    view! {
        <label class="option">
            {input} <span>
                <strong>{name}</strong>
                <small>{detail}</small>
            </span>
        </label>
    }
}

/// Radio buttons.
#[component]
pub fn Choice(
    /// It ties the buttons together, and is never shown.
    group: &'static str,
    #[prop(into)] legend: String,
    options: Vec<(String, String)>,
    /// The position of the one picked.
    #[prop(into)]
    chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let radio = move |(position, (name, detail)): (usize, (String, String))| {
        let (is_chosen, choose) = (move || chosen.get() == position, move |_| on_choose.run(position));
        option(view! { <input type="radio" name=group prop:checked=is_chosen on:change=choose /> }, name, detail)
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="options">{options.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
}

/// The same for two options.
#[component]
pub fn EitherChoice(
    group: &'static str,
    legend: String,
    options: [(String, String); 2],
    is_second: RwSignal<bool>,
) -> impl IntoView {
    let chosen = Signal::derive(move || usize::from(is_second.get()));
    let on_choose = Callback::new(move |position| is_second.set(position == 1));
    view! { <Choice group legend options=options.into() chosen on_choose /> }
}

/// With a referee, or in pencil.
#[component]
pub fn ModeChoice(in_pencil: RwSignal<bool>) -> impl IntoView {
    let options = [(t!("mode-refereed"), t!("mode-refereed-detail")), (t!("mode-pencil"), t!("mode-pencil-detail"))];
    view! { <EitherChoice group="mode" legend=t!("mode") options is_second=in_pencil /> }
}
