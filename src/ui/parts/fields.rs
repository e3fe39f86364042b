//! Form controls.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::icon;
use crate::browser::files;
use crate::play::FileKind;
use crate::ui::toasts::Toasts;

/// A line of text. What was typed stays, and `problem` shows beside it.
pub fn text_field(label: String, text: RwSignal<String>, problem: Signal<Option<String>>) -> AnyView {
    view! {
        <div class="field">
            <label>
                <span>{label}</span>
                <input
                    type="text"
                    autocomplete="off"
                    aria-invalid=move || problem.read().is_some().to_string()
                    prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            <p class="problem" aria-live="polite">{move || problem.get()}</p>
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

/// A button that asks for a file and hands over its bytes.
pub fn file_button(label: &'static str, kind: &'static FileKind, on_file: Callback<Vec<u8>>) -> AnyView {
    let toasts = Toasts::get();
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            match files::read(&file, kind).await {
                Some(bytes) => on_file.try_run(bytes).unwrap_or_default(),
                None => toasts.say("The browser could not read that file."),
            }
            // Picking the same file again must count as a change.
            input.set_value("");
        });
    };
    view! {
        <label class="button">
            {icon("upload")}{label}
            <input class="unseen" type="file" accept=".json,.txt,application/json" on:change=on_change />
        </label>
    }
    .into_any()
}
