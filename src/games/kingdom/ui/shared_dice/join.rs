//! Joining a table by typing its code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::layout::TitledPage;
use super::routes::{JOIN, route_with_code};
use crate::browser::page;
use crate::games::kingdom::shared_dice::TableCode;
use crate::t;
use crate::ui::controls::Field;

#[component]
pub fn JoinByCode(
    /// The code of a link that did not work.
    #[prop(optional)]
    from_link: String,
) -> impl IntoView {
    // A half-typed code is no mistake, so nothing is said until it has been tried.
    let was_tried = RwSignal::new(!from_link.is_empty());
    let typed = RwSignal::new(from_link);
    // A pasted link ends in its code.
    let code = move || typed.read().rsplit('/').next().unwrap_or_default().parse::<TableCode>();
    let problem = Signal::derive(move || code().err().filter(|_| was_tried.get()).map(|why| why.message()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_tried.set(true);
        match untrack(code) {
            Ok(code) => route_with_code(JOIN, code).replace(),
            Err(_) => page::focus_soon("[aria-invalid=true]"),
        }
    };
    view! {
        <TitledPage title=t!("kingdom-join-table")>
            <p>{t!("kingdom-join-hint")}</p>
            <form class="setup code-form" autocapitalize="characters" spellcheck="false" on:submit=submit>
                <Field
                    label=t!("kingdom-table-code")
                    text=typed
                    problem
                    on_input=Callback::new(move |text| typed.set(text))
                />
                <div class="start">
                    <button class="button primary main">{t!("kingdom-join-next")}</button>
                </div>
            </form>
        </TitledPage>
    }
}
