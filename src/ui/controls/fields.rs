//! Fields to type in, each with its problem beside it. What was typed stays, even when it is refused.

use leptos::prelude::*;

use super::buttons::IconButton;
use crate::play::name_problem;
use crate::ui::icon::Icon;
use crate::words::Message;
use crate::{msg, t};

#[derive(Default)]
pub enum Control {
    #[default]
    Line,
    Lines,
    /// Its text is as `2026-12-25`, or empty.
    Date,
    /// A whole number, with a button on each side that steps it by one, but not below this.
    Number(i32),
    /// Each option's value and name.
    Menu(Vec<(String, String)>),
}

#[component]
pub fn Field(
    #[prop(into)] label: String,
    #[prop(optional)] control: Control,
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
    #[prop(optional, into)] problem: Signal<Option<Message>>,
) -> impl IntoView {
    let lowest = if let Control::Number(lowest) = control { Some(lowest) } else { None };
    let steps = lowest.map(|lowest| {
        let number = move || text.get_untracked().trim().parse().unwrap_or(0_i32);
        let step = move |by: i32| on_input.run(number().saturating_add(by).max(lowest).to_string());
        view! {
            <IconButton icon=Icon::MINUS label=t!("one-less", name = &label) repeats=true on_tap=move || step(-1) />
            <IconButton icon=Icon::PLUS label=t!("one-more", name = &label) repeats=true on_tap=move || step(1) />
        }
    });
    let is_invalid = move || problem.read().is_some().to_string();
    let value = move || text.get();
    let on_input = move |event| on_input.run(event_target_value(&event));
    let control = match control {
        Control::Line | Control::Number(_) => {
            let keyboard = steps.is_some().then_some("numeric");
            view! {
                <input
                    type="text"
                    inputmode=keyboard
                    autocomplete="off"
                    aria-invalid=is_invalid
                    prop:value=value
                    on:input=on_input
                />
            }
            .into_any()
        }
        Control::Date => {
            view! { <input type="date" aria-invalid=is_invalid prop:value=value on:input=on_input /> }.into_any()
        }
        Control::Lines => {
            view! { <textarea aria-invalid=is_invalid prop:value=value on:input=on_input></textarea> }.into_any()
        }
        Control::Menu(options) => {
            // The value is set before the options exist, so the first choice is marked on the option itself.
            let chosen = text.get_untracked();
            let option = |(value, name): (String, String)| {
                let is_chosen = value == chosen;
                view! {
                    <option value=value selected=is_chosen>
                        {name}
                    </option>
                }
            };
            let options = options.into_iter().map(option).collect_view();
            view! {
                <select aria-invalid=is_invalid prop:value=value on:input=on_input>
                    {options}
                </select>
            }
            .into_any()
        }
    };
    let class = if steps.is_some() { "field stepped" } else { "field" };
    view! {
        <div class=class>
            <label>
                <span>{label}</span>
                {control}
            </label>
            {steps}
            <p class="problem" aria-live="polite" prop:textContent=move || problem.get().map(String::from)></p>
        </div>
    }
}

/// The `on_input` of a field whose text is simply kept in a signal.
pub fn setter(text: RwSignal<String>) -> Callback<String> {
    Callback::new(move |typed| text.set(typed))
}

/// The name of a player or a thing.
#[component]
pub fn NameField(#[prop(into)] label: String, name: RwSignal<String>) -> impl IntoView {
    let problem = Signal::derive(move || name_problem(name.read().trim()));
    view! { <Field label text=name problem on_input=setter(name) /> }
}

/// A whole number from 0, which may be left empty.
#[component]
pub fn NumberField(
    #[prop(into)] label: String,
    most: u16,
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
) -> impl IntoView {
    let problem = Signal::derive(move || {
        let is_sound = text.read().trim().is_empty() || typed_number(&text.read(), most).is_some();
        (!is_sound).then(|| msg!("type-whole-number", most))
    });
    view! { <Field label control=Control::Number(0) text problem on_input /> }
}

pub fn typed_number(text: &str, most: u16) -> Option<u16> {
    text.trim().parse().ok().filter(|number| *number <= most)
}

pub fn text_of(number: Option<u16>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
