//! The daily game's result, as text that gives no dice away.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::layout::TitledPage;
use super::routes::{DAILY, full_address, route};
use crate::browser::page;
use crate::browser::share::{Handed, share_text};
use crate::games::kingdom::RULEBOOK;
use crate::games::kingdom::rules::{Kingdom, PROFILE};
use crate::games::kingdom::shared_dice::SharedDiceNotes;
use crate::games::kingdom::sheet::{SCORE_PARTS, points_by_part};
use crate::play::{Mode, Session};
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::library::LibraryHandle;
use crate::ui::page::NoSuchPage;
use crate::ui::route::Route;
use crate::{msg, t};

#[component]
pub fn DailyResult(id: String) -> impl IntoView {
    let session = LibraryHandle::get().peek(|library| library.open_game(&id, &[&RULEBOOK])).and_then(Result::ok);
    let Some(text) = session.as_ref().and_then(result_text) else { return view! { <NoSuchPage /> }.into_any() };
    let (shown, status) = (text.clone(), RwSignal::new(None));
    let share = move || {
        let text = text.clone();
        spawn_local(async move {
            status.try_set(match share_text(&text).await {
                Handed::ToShareSheet => None,
                Handed::ToClipboard => Some(msg!("kingdom-share-copied")),
                Handed::Nowhere => {
                    select_result();
                    Some(msg!("kingdom-share-selected"))
                }
            });
        });
    };
    view! {
        <TitledPage title=t!("kingdom-daily-result")>
            <p class="copyable daily-result">{shown}</p>
            <div class="actions lead">
                <Button icon=Icon::UPLOAD label=t!("kingdom-share") on_tap=share />
                <LinkButton icon=Icon::CROWN label=t!("kingdom-your-sheet") to=Route::Game(id) />
            </div>
            <p role="status">{move || status.get().map(String::from).unwrap_or_default()}</p>
        </TitledPage>
    }
    .into_any()
}

fn select_result() {
    if let (Ok(Some(selection)), Some(result)) = (window().get_selection(), page::find(".daily-result")) {
        selection.select_all_children(&result).ok();
    }
}

/// `None` unless it is a daily game that has finished.
fn result_text(session: &Session) -> Option<String> {
    let (header, standing) = (session.header(), session.standing());
    let date = SharedDiceNotes::read(&header.notes).daily.filter(|_| standing.over)?;
    let (score, rounds, assisted) = (*standing.scores.first()?, standing.round, header.is_assisted());
    let points = points_by_part(session.marks::<Kingdom>()?.0.first()?);
    let parts =
        SCORE_PARTS.iter().zip(points).map(|((_, name), points)| t!("kingdom-daily-part", part = name.clone(), points));
    let lines = [
        t!("kingdom-daily-heading", game = PROFILE.title, date),
        match header.mode {
            Mode::Rules => t!("kingdom-daily-score", score, rounds, assisted),
            Mode::Pencil => t!("kingdom-daily-score-in-pencil", score, rounds, assisted),
        },
        parts.collect::<Vec<_>>().join(" · "),
        full_address(&route(&[DAILY])),
    ];
    Some(lines.join("\n"))
}
