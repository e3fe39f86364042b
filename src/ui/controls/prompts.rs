//! A form, and a dialog that asks for a name.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::dialog::Dialog;
use super::fields::NameField;
use crate::play::checked_name;
use crate::t;

/// Fields above one button, which Enter presses too.
#[component]
pub fn Form(#[prop(into)] action: String, #[prop(into)] on_submit: Callback<()>, children: Children) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form on:submit=submit>
            {children()}<div class="actions">
                <button class="button primary">{action}</button>
            </div>
        </form>
    }
}

/// Asks for a name, and closes once it has one.
#[component]
pub fn TextDialog(
    #[prop(into)] title: String,
    text: String,
    on_text: Callback<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let name = RwSignal::new(text);
    let submit = move || {
        if let Ok(name) = name.with_untracked(|typed| checked_name(typed)) {
            on_text.run(name);
            on_close.run(());
        }
    };
    view! {
        <Dialog title on_close>
            <Form action=t!("save") on_submit=submit>
                <NameField label=t!("name") name />
            </Form>
        </Dialog>
    }
}
