//! The daily game's result, as text that gives no dice away, with a link that challenges a friend.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::layout::TitledPage;
use super::routes::{DAILY, route};
use crate::browser::share::share_text;
use crate::games::kingdom::RULEBOOK;
use crate::games::kingdom::rules::{Kingdom, PROFILE};
use crate::games::kingdom::shared_dice::SharedDiceNotes;
use crate::games::kingdom::sheet::{SCORE_PARTS, points_by_part};
use crate::play::{Mode, Session};
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::invitation::report;
use crate::ui::library::LibraryHandle;
use crate::ui::packing::pack;
use crate::ui::page::NoSuchPage;
use crate::ui::route::Route;

#[component]
pub fn DailyResult(id: String) -> impl IntoView {
    let session = LibraryHandle::get().peek(|library| library.open_game(&id, &[&RULEBOOK])).and_then(Result::ok);
    let Some((lines, session)) = session.as_ref().and_then(result_text).zip(session) else {
        return view! { <NoSuchPage /> }.into_any();
    };
    let (text, status) = (RwSignal::new(String::new()), RwSignal::new(None));
    spawn_local(async move {
        let challenge = if session.can_challenge() { pack(session).await.map(Route::Challenge) } else { None };
        text.try_set(format!("{lines}\n{}", challenge.unwrap_or_else(|| route(&[DAILY])).full_address()));
    });
    let share = move || {
        let text = text.get_untracked();
        spawn_local(async move { _ = status.try_set(report(share_text(&text).await, ".daily-result")) });
    };
    view! {
        <TitledPage title=t!("kingdom-daily-result")>
            <p class="copyable daily-result">{text}</p>
            <div class="actions lead">
                <Button icon=Icon::UPLOAD label=t!("share") on_tap=share />
                <LinkButton icon=Icon::CROWN label=t!("kingdom-your-sheet") to=Route::Game(id) />
            </div>
            <p role="status">{move || status.get().map(String::from).unwrap_or_default()}</p>
        </TitledPage>
    }
    .into_any()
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
        t!("kingdom-daily-heading", game = PROFILE.title, date = crate::words::date(&date)),
        match header.mode {
            Mode::Rules => t!("kingdom-daily-score", score, rounds, assisted),
            Mode::Pencil => t!("kingdom-daily-score-in-pencil", score, rounds, assisted),
        },
        parts.collect::<Vec<_>>().join(" · "),
    ];
    Some(lines.join("\n"))
}
