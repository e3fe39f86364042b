//! The one box for a code of any kind, or a pasted link.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::games::{find_game, games};
use crate::browser::page;
use crate::pages::shared_dice::{JOIN, route};
use crate::play::{Code, CodeError, LinkCode, TableCode};
use crate::ui::controls::{Field, setter};
use crate::ui::page::Page;
use crate::ui::route::Route;
use crate::{msg, t};

#[component]
pub fn JoinByCode(
    /// The code of a link that did not work.
    #[prop(optional)]
    from_link: String,
    #[prop(optional)] theme: &'static str,
) -> impl IntoView {
    // A half-typed code is no mistake, so nothing is said until it has been tried.
    let was_tried = RwSignal::new(!from_link.is_empty());
    let typed = RwSignal::new(from_link);
    let wanted = move || {
        let typed = typed.read();
        // A link whose beginning was lost still ends in its code.
        let code = typed.rsplit('/').next().unwrap_or_default();
        match (linked_in(&typed), code.parse::<LinkCode>()) {
            (Some(route), _) => Ok(route),
            (_, Ok(code)) => Ok(Route::Devices(Some(code.to_string()))),
            (_, Err(CodeError::Typo)) => Err(CodeError::Typo.message()),
            _ => code.parse().and_then(destination).map_err(|why| match why {
                CodeError::Length(_) | CodeError::Character(_) if typed.contains("://") => msg!("link-leads-nowhere"),
                why => why.message(),
            }),
        }
    };
    let problem = Signal::derive(move || wanted().err().filter(|_| was_tried.get()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        was_tried.set(true);
        match untrack(wanted) {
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

/// Where a table's sound code leads, or why it cannot be joined.
pub fn destination(code: Code) -> Result<Route, CodeError> {
    let text = code.to_string();
    if let Code::Live(_) = code {
        return Ok(Route::Join(Some(text)));
    }
    let with_codes = games().iter().filter(|game| game.has_table_codes);
    let mut readings = with_codes.map(|game| TableCode::read(game, &text).map(|_| route(game, &[JOIN, &text])));
    readings.find(|reading| *reading != Err(CodeError::OtherGame)).unwrap_or(Err(CodeError::OtherGame))
}

/// The page of a link that is somewhere in a message. It opens here, whatever site it names.
pub fn linked_in(message: &str) -> Option<Route> {
    let link = message[message.find("#/")?..].split_whitespace().next()?;
    let is_of_sentence = |mark: char| !mark.is_alphanumeric() && !matches!(mark, '-' | '_' | '=' | '/');
    Some(Route::of_hash(link.trim_end_matches(is_of_sentence), find_game)).filter(|route| *route != Route::Unknown)
}
