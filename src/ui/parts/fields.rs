//! Form controls.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::{icon_button, repeating};

type SharedText = Arc<dyn Fn() -> String + Send + Sync>;

pub enum Control {
    Line,
    Lines,
    /// A whole number, with a button on each side that steps it by one, but not below this.
    Number(i32),
    /// Each option's value and name.
    Menu(Vec<(String, String)>),
}

/// Where a field's text lives. The closures are boxed so that the field is compiled once.
pub struct Binding {
    pub text: Box<dyn Fn() -> String + Send + Sync>,
    /// Empty when there is none.
    pub problem: Box<dyn Fn() -> String + Send + Sync>,
    pub on_input: Box<dyn Fn(String)>,
}

/// A line of text. What was typed stays, and `problem` shows beside it.
pub fn text_field(label: String, text: RwSignal<String>, problem: Signal<Option<String>>) -> AnyView {
    let binding = Binding {
        text: Box::new(move || text.get()),
        problem: Box::new(move || problem.get().unwrap_or_default()),
        on_input: Box::new(move |typed| text.set(typed)),
    };
    bound_field(label, Control::Line, binding)
}

/// A labelled control, with its problem beside it.
pub fn bound_field(label: String, control: Control, Binding { text, problem, on_input }: Binding) -> AnyView {
    let problem: SharedText = problem.into();
    let watched = Arc::clone(&problem);
    let is_invalid: Box<dyn Fn() -> String + Send + Sync> = Box::new(move || (!watched().is_empty()).to_string());
    let (text, type_in): (SharedText, Rc<dyn Fn(String)>) = (text.into(), on_input.into());
    let step = |emblem, by: i32, lowest: i32| {
        let (text, type_in) = (Arc::clone(&text), Rc::clone(&type_in));
        let name = format!("{label}: one {}", if by > 0 { "more" } else { "less" });
        repeating(icon_button(emblem, name, move || {
            type_in(text().trim().parse().unwrap_or(0_i32).saturating_add(by).max(lowest).to_string())
        }))
    };
    let steps = if let Control::Number(lowest) = control {
        vec![step("minus", -1, lowest), step("plus", 1, lowest)]
    } else {
        Vec::new()
    };
    let class = if steps.is_empty() { "field" } else { "field stepped" };
    let text: Box<dyn Fn() -> String + Send + Sync> = Box::new(move || text());
    let on_input = move |event| type_in(event_target_value(&event));
    let control = match control {
        Control::Number(_) => view! {
            <input type="text" inputmode="numeric" autocomplete="off" aria-invalid=is_invalid prop:value=text on:input=on_input />
        }
        .into_any(),
        Control::Line => {
            view! { <input type="text" autocomplete="off" aria-invalid=is_invalid prop:value=text on:input=on_input /> }
                .into_any()
        }
        Control::Lines => {
            view! { <textarea aria-invalid=is_invalid prop:value=text on:input=on_input></textarea> }.into_any()
        }
        Control::Menu(options) => {
            // The value is set before the options exist, so the first choice is marked on the option itself.
            let chosen = untrack(&text);
            let option = |(value, name): (String, String)| {
                let is_chosen = value == chosen;
                view! { <option value=value selected=is_chosen>{name}</option> }.into_any()
            };
            let options: Vec<_> = options.into_iter().map(option).collect();
            view! { <select aria-invalid=is_invalid prop:value=text on:input=on_input>{options}</select> }.into_any()
        }
    };
    view! {
        <div class=class>
            <label><span>{label}</span>{control}</label>
            {steps}
            <p class="problem" aria-live="polite">{move || Some(problem()).filter(|text| !text.is_empty())}</p>
        </div>
    }
    .into_any()
}

pub fn checkbox(name: &'static str, detail: &'static str, checked: RwSignal<bool>) -> AnyView {
    view! {
        <label class="option">
            <input type="checkbox" prop:checked=move || checked.get() on:change=move |event| checked.set(event_target_checked(&event)) />
            <span><strong>{name}</strong><small>{detail}</small></span>
        </label>
    }
    .into_any()
}

/// Radio buttons, each a name with a line of detail. `chosen` is the position of the one picked.
pub fn choice(legend: &'static str, options: Vec<(String, String)>, chosen: RwSignal<usize>) -> AnyView {
    let option = move |(position, (name, detail)): (usize, (String, String))| {
        view! {
            <label class="option">
                <input type="radio" name=legend prop:checked=move || chosen.get() == position on:change=move |_| chosen.set(position) />
                <span><strong>{name}</strong><small>{detail}</small></span>
            </label>
        }
    };
    let options = options.into_iter().enumerate().map(option).collect_view();
    view! { <fieldset><legend>{legend}</legend><div class="options">{options}</div></fieldset> }.into_any()
}
