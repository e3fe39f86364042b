//! The note above the results of a game on shared dice.

use leptos::prelude::*;

use super::standings;
use super::verdict::{self, ExpertsScore};
use crate::play::Session;
use crate::saves::shared_dice::Standings;
use crate::t;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetch, Fetched, deferred, lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::toasts::Toasts;
use crate::ui::today::follow_today;

/// A game comes with these only if it has table codes.
const WORDS: &[&str] = &["shared-dice"];

/// It starts with any word about the link that led here, which the results would cover.
#[component]
pub fn SharedDiceNote(session: ReadSignal<Session>, fetch_expert: Option<Fetch<ExpertsScore>>) -> impl IntoView {
    let is_local = session.read_untracked().header().notes.live.is_none();
    let news = is_local.then(|| Toasts::get().take_message()).flatten();
    let news = news.map(|news| view! { <p class="notice rule">{news.text()}</p> });
    let is_daily = session
        .with_untracked(|session| session.header().table().map(|_| false).or(session.header().daily().map(|_| true)));
    let note = |is_daily| async move {
        let expert = if let Some(fetch) = fetch_expert.filter(|_| is_daily) { Some(fetch().await?) } else { None };
        with_words(WORDS, fetch_note(session, expert)).await
    };
    (news, is_daily.map(note).map(lazy))
}

#[wasm_split(shared_dice, fallible)]
fn fetch_note(session: ReadSignal<Session>, expert: Option<ExpertsScore>) -> Fetched<Deferred> {
    deferred(move || {
        let (library, today) = (LibraryHandle::get(), follow_today());
        move || {
            library.outdated.track();
            let session = session.read();
            if let Some(expert) = expert {
                return verdict::view(&session, expert, today).into_any();
            }
            let standings = library.peek(|library| Standings::at_table_of(&session, library));
            let round = standings.as_ref().map_or(session.referee().round(), |standings| standings.last_round);
            view! {
                {session
                    .rulebook()
                    .has_last_round()
                    .then(|| view! { <p class="final-round">{t!("final-round", round)}</p> })}
                {standings.map(|standings| standings::view(&session, standings))}
            }
            .into_any()
        }
    })
}
