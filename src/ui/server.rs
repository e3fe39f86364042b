//! What joining any kind of table has in common.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::controls::{Field, setter};
use super::page::Page;
use super::route::Route;
use crate::browser::page;
use crate::live::SERVER_MARK;
use crate::play::{Code, CodeError};
use crate::t;

/// Whether this copy of the site comes from `pipsheet serve`, which keeps live tables.
pub fn has_server() -> bool {
    page::find(&format!("meta[name={SERVER_MARK}]")).is_some()
}

/// The one box for a code of either kind.
#[component]
pub fn JoinByCode(
    /// Where a sound code leads, or why it cannot be joined.
    destination: impl Fn(Code) -> Result<Route, CodeError> + Copy + Send + Sync + 'static,
    /// The code of a link that did not work.
    #[prop(optional)]
    from_link: String,
    #[prop(optional)] theme: &'static str,
) -> impl IntoView {
    // A half-typed code is no mistake, so nothing is said until it has been tried.
    let was_tried = RwSignal::new(!from_link.is_empty());
    let typed = RwSignal::new(from_link);
    // A pasted link ends in its code.
    let route = move || typed.read().rsplit('/').next().unwrap_or_default().parse().and_then(destination);
    let problem = Signal::derive(move || route().err().filter(|_| was_tried.get()).map(|why| why.message()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_tried.set(true);
        match untrack(route) {
            Ok(route) => route.replace(),
            Err(_) => page::focus_soon("[aria-invalid=true]"),
        }
    };
    view! {
        <Page title=t!("join-table") has_changing_text=true theme>
            <div class="page-section">
                <p>{t!("join-hint")}</p>
                <form class="setup code-form" autocapitalize="characters" spellcheck="false" on:submit=submit>
                    <Field label=t!("table-code") text=typed problem on_input=setter(typed) />
                    <div class="start">
                        <button class="button primary main">{t!("join-next")}</button>
                    </div>
                </form>
            </div>
        </Page>
    }
}
