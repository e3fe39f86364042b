//! Dialogs that ask for one value.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::{button, dialog, number_field, repeating, text_field, typed_number};
use crate::browser::keys::Shortcut;
use crate::play::name_problem;

type Action<T> = Box<dyn Fn(T) + Send + Sync>;

/// Asks for a name, and closes once it has one.
pub fn text_dialog(
    title: &'static str,
    text: String,
    on_text: impl Fn(String) + Send + Sync + 'static,
    close: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    ask_for_text(title, RwSignal::new(text), Box::new(on_text), Callback::new(move |()| close()))
}

fn ask_for_text(title: &'static str, text: RwSignal<String>, on_text: Action<String>, close: Callback<()>) -> AnyView {
    let problem = Signal::derive(move || name_problem(text.read().trim()));
    let submit = move || {
        if problem.read_untracked().is_none() {
            on_text(text.get_untracked().trim().to_owned());
            close.run(());
        }
    };
    dialog(
        title,
        move || close.run(()),
        form(vec![text_field("Name".to_owned(), text, problem)], "Save", Box::new(submit)),
    )
}

/// A pad that sets a running total, or adds to or takes from it, within 0 and `most`.
pub fn amount_dialog(
    title: String,
    now: u16,
    most: u16,
    on_total: impl Fn(u16) + Send + Sync + 'static,
    close: impl Fn() + Send + Sync + 'static,
    more: Option<AnyView>,
) -> AnyView {
    dialog(format!("{title}: {now}"), close, amount_pad(now, most, Callback::new(on_total), more))
}

fn amount_pad(now: u16, most: u16, on_total: Callback<u16>, more: Option<AnyView>) -> AnyView {
    const LONGEST: usize = 4;
    let typed = RwSignal::new(String::new());
    let press = move |digit: char| {
        if typed.read_untracked().len() < LONGEST {
            typed.write().push(digit);
        }
    };
    let keys = "1234567890".chars().map(|digit| repeating(button("", digit, move || press(digit)))).collect_view();
    // With nothing typed, the two signs step by one.
    let amount = move || typed.read().parse::<u16>().ok();
    let problem = RwSignal::new(String::new());
    let finish = move |total: Option<Option<u16>>| match total {
        Some(Some(total)) if total <= most => on_total.run(total),
        Some(Some(_)) => problem.set(format!("This can be {most} at most.")),
        Some(None) => problem.set("There is nothing here to take from.".to_owned()),
        None => problem.set("Type a number first.".to_owned()),
    };
    let on_key = move |event: leptos::ev::KeyboardEvent| match Shortcut::of(&event) {
        Some(Shortcut::Digit(digit)) => press(char::from(b'0' + digit)),
        _ if event.key() == "Backspace" => typed.write().clear(),
        _ => {}
    };
    let choice = |label: fn(u16) -> String, total: fn(u16, u16) -> Option<u16>, untyped: Option<u16>| {
        let amount = move || amount().or(untyped);
        view! {
            <button class="button" on:click=move |_| finish(amount().map(|amount| total(now, amount)))>
                {move || amount().map_or("Set".to_owned(), label)}
            </button>
        }
    };
    view! {
        <div class="amount-pad" on:keydown=on_key>
            <div class="number-pad">{keys}{button("", "Clear", move || typed.write().clear())}<output class="handwriting">{typed}</output></div>
            <p class="problem" role="alert">{problem}</p>
            <div class="actions even">
                {choice(|amount| format!("−{amount}"), |now, amount| (now > 0).then(|| now.saturating_sub(amount)), Some(1))}
                {choice(|amount| format!("+{amount}"), |now, amount| Some(now.saturating_add(amount)), Some(1))}
                {choice(|amount| format!("Set to {amount}"), |_, amount| Some(amount), None)}
                {more}
            </div>
        </div>
    }
    .into_any()
}

/// Asks for one small number.
pub fn number_dialog(
    label: &'static str,
    on_number: Callback<u16>,
    close: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    const MOST: u16 = 99;
    let number = StoredValue::new(Some(1));
    let on_input = Box::new(move |typed: &str| number.set_value(typed_number(typed, MOST)));
    let field = number_field(label.to_owned(), MOST, "1".to_owned(), on_input);
    let submit = move || number.get_value().into_iter().for_each(|number| on_number.run(number));
    dialog("How many?", close, form(vec![field], "OK", Box::new(submit)))
}

/// Fields above one button, which Enter presses too.
pub fn form(fields: Vec<AnyView>, label: &'static str, on_submit: Box<dyn Fn()>) -> AnyView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit();
    };
    view! { <form on:submit=submit>{fields}<div class="actions"><button class="button primary">{label}</button></div></form> }
        .into_any()
}
