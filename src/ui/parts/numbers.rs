//! Fields for whole numbers, which may be left empty.

use leptos::prelude::*;

use super::{Binding, Control, bound_field};

pub fn typed_number(text: &str, most: u16) -> Option<u16> {
    text.trim().parse().ok().filter(|number| *number <= most)
}

pub fn text_of(number: Option<u16>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// `on_input` gets whatever is typed, which stays in the field even when it is refused.
pub fn number_field(label: String, most: u16, first: String, on_input: Box<dyn Fn(&str)>) -> AnyView {
    let text = RwSignal::new(first);
    let problem = move || match text.read().trim() {
        typed if typed.is_empty() || typed_number(typed, most).is_some() => String::new(),
        _ => format!("Type a whole number from 0 to {most}."),
    };
    let on_input = Box::new(move |typed: String| {
        text.set(typed.clone());
        on_input(&typed);
    });
    bound_field(
        label,
        Control::Number(0),
        Binding { text: Box::new(move || text.get()), problem: Box::new(problem), on_input },
    )
}
