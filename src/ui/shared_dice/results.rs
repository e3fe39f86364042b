//! The note above the results, and the way to the next game on shared dice.

use leptos::prelude::*;

use super::addresses::{DAILY_RESULT, REMATCH, route};
use super::standings;
use super::verdict::{self, ExpertsScore};
use crate::play::{Header, Session};
use crate::t;
use crate::ui::controls::LinkButton;
use crate::ui::icon::Icon;
use crate::ui::lazy::{Deferred, Fetch, Fetched, deferred, lazy, wasm_split};

/// It is empty for a game on dice of its own.
#[component]
pub fn SharedDiceNote(session: ReadSignal<Session>, fetch_expert: Option<Fetch<ExpertsScore>>) -> impl IntoView {
    let is_daily = session
        .with_untracked(|session| session.header().table().map(|_| false).or(session.header().daily().map(|_| true)))?;
    let note = async move {
        let expert = if let Some(fetch) = fetch_expert.filter(|_| is_daily) { Some(fetch().await?) } else { None };
        fetch_note(session, expert).await
    };
    Some(view! {
        <p class="final-round" prop:textContent=move || t!("final-round", round = session.read().referee().round())></p>
        {lazy(note)}
    })
}

#[wasm_split(shared_dice, fallible)]
fn fetch_note(session: ReadSignal<Session>, expert: Option<ExpertsScore>) -> Fetched<Deferred> {
    let note = move |now: &Session| expert.map_or_else(|| standings::view(now), |expert| verdict::view(now, expert));
    deferred(move || move || session.with(note))
}

/// In place of Rematch, for the stored game with this id.
pub fn play_again(header: &Header, id: &str) -> Option<AnyView> {
    let (icon, label, steps) = match header.table() {
        Some(code) => (Icon::DICE, t!("rematch"), [REMATCH, code]),
        None => header.daily().map(|_| (Icon::UPLOAD, t!("share-result"), [DAILY_RESULT, id]))?,
    };
    Some(view! { <LinkButton icon label to=route(header.game, &steps) /> }.into_any())
}
