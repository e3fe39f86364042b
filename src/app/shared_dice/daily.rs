//! The daily game's result, as text that gives no dice away, with a link that challenges a friend.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::layout::TitledPage;
use crate::browser::share::share_text;
use crate::pages::shared_dice::{DAILY, route};
use crate::play::{Mode, Session};
use crate::rules::Verdict;
use crate::t;
use crate::ui::controls::{Button, LinkButton};
use crate::ui::icon::Icon;
use crate::ui::invitation::report;
use crate::ui::library::LibraryHandle;
use crate::ui::packing::pack;
use crate::ui::page::NoSuchPage;
use crate::ui::route::Route;
use crate::ui::screens::Screens;

#[component]
pub fn DailyResult(screens: &'static Screens, id: String) -> impl IntoView {
    let game = screens.rulebook.game;
    let session = LibraryHandle::get().peek(|library| library.open_game(&id, &[screens.rulebook])).and_then(Result::ok);
    let Some((lines, session)) = session.as_ref().and_then(|session| result_text(screens, session)).zip(session) else {
        return view! { <NoSuchPage /> }.into_any();
    };
    let (text, status) = (RwSignal::new(String::new()), RwSignal::new(None));
    spawn_local(async move {
        let challenge = if session.can_challenge() { pack(session).await.map(Route::Challenge) } else { None };
        text.try_set(format!("{lines}\n{}", challenge.unwrap_or_else(|| route(game, &[DAILY])).full_address()));
    });
    let share = move || {
        let text = text.get_untracked();
        spawn_local(async move { _ = status.try_set(report(share_text(&text).await, ".daily-result")) });
    };
    view! {
        <TitledPage game title=t!("daily-result")>
            <p class="copyable daily-result">{text}</p>
            <div class="actions lead">
                <Button icon=Icon::UPLOAD label=t!("share") on_tap=share />
                <LinkButton icon=Icon::CROWN label=t!("your-sheet") to=Route::Game(id) />
            </div>
            <p role="status">{move || status.get().map(String::from).unwrap_or_default()}</p>
        </TitledPage>
    }
    .into_any()
}

/// `None` unless it is the player's own daily game, and has finished.
fn result_text(screens: &Screens, session: &Session) -> Option<String> {
    let (header, standing) = (session.header(), session.standing());
    let date = header.daily().filter(|_| standing.over && !header.is_received())?;
    let (score, rounds, assisted) = (*standing.scores.first()?, standing.round, header.is_assisted());
    let breakdown = (screens.breakdown)(session)?;
    let parts = breakdown
        .parts
        .iter()
        .zip(breakdown.seats.first()?)
        .map(|((_, name), &points)| t!("daily-part", part = name.clone(), points));
    let heading = t!("daily-heading", game = header.game.profile.title, date = crate::words::date(date));
    let ending = match session.referee().verdict() {
        Some(Verdict::Won) => Some(t!("daily-won")),
        Some(Verdict::Completed) => Some(t!("daily-completed")),
        Some(Verdict::Lost) => Some(t!("daily-lost")),
        Some(Verdict::Unscored) | None => None,
    };
    let figures = [
        match header.mode {
            Mode::Rules => t!("daily-score", score, rounds, assisted),
            Mode::Pencil => t!("daily-score-in-pencil", score, rounds, assisted),
        },
        parts.collect::<Vec<_>>().join(" · "),
    ];
    Some(Vec::from_iter([heading].into_iter().chain(ending).chain(figures)).join("\n"))
}
