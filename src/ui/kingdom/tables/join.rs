//! Joining a table by typing its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::JOIN;
use super::routes::{titled, to_table};
use crate::browser::page;
use crate::play::{GameEntry, TableCode};
use crate::ui::parts::blocks::line;
use crate::ui::parts::text_field;

pub fn page(game: &'static GameEntry, from_link: String) -> AnyView {
    // A half-typed code is no mistake, so nothing is said until it has been tried.
    let was_tried = RwSignal::new(!from_link.is_empty());
    let typed = RwSignal::new(from_link);
    // A pasted link ends in its code.
    let code = move || typed.read().rsplit('/').next().unwrap_or_default().parse::<TableCode>();
    let problem = Signal::derive(move || code().err().filter(|_| was_tried.get()).map(|why| why.to_string()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_tried.set(true);
        match untrack(code) {
            Ok(code) => to_table(game, JOIN, code).replace(),
            Err(_) => page::focus_soon("[aria-invalid=true]"),
        }
    };
    let form = view! {
        <form class="setup code-form" autocapitalize="characters" spellcheck="false" on:submit=submit>
            {text_field("Table code".to_owned(), typed, problem)}
            <div class="start"><button class="button primary main">"Next"</button></div>
        </form>
    };
    let hint = "Type the code from any phone at the table, or scan its QR code with your camera.";
    titled("Join a table", vec![line("", hint), form.into_any()])
}
