//! A game in play, with its guide, its bots and its printed pages.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::opened::Opened;
use super::print::BrowserPrint;
use super::{home, learning, sync};
use crate::browser::page;
use crate::scene::frame;
use crate::t;
use crate::ui::cues::sound_moves;
use crate::ui::in_play::{GameFrame, InPlay, Rivals, StoredAs};
use crate::ui::lazy::{NotFetched, lazy, lazy_with};
use crate::ui::page::name_tab;
use crate::ui::screens::{HomeCard, Screens};

pub fn in_this_browser(Opened { id, text, session, card, screens }: Opened) -> AnyView {
    let views = screens.views_of(&session);
    sync::keep_copy_once_painted();
    let play = InPlay::open(StoredAs::SavedGame(id), text, session, views);
    view! { <GameInPlay play card screens /> }.into_any()
}

#[component]
pub fn GameInPlay(play: InPlay, card: &'static HomeCard, screens: &'static Screens) -> impl IntoView {
    let (is_guided, is_pencil) = play.peek(|now, _| (now.session.is_guided(), now.is_pencil()));
    page::focus_soon("h1");
    let title = play.memo(|now, scene| match (now.session.header().title(), frame::is_own_turn(now, scene)) {
        (title, true) => t!("live-your-turn", title),
        (title, false) => title,
    });
    Effect::new(move || name_tab(Some(&title.get())));
    let guide = screens.lesson.filter(|_| is_guided).map(|lesson| lazy(learning::guide(play, card, lesson)));
    provide_context(Rivals { breakdown_of: screens.breakdown, fetch_expert: screens.fetch_experts_score });
    sound_moves(play);
    page::after_paint(home::fetch_ahead);
    // No sheet waits for these, and a game without them is whole.
    let follow_cues = RwSignal::new(None);
    if let Some(fetch) = screens.fetch_cues.filter(|_| !is_pencil) {
        request_animation_frame(move || spawn_local(async move { _ = follow_cues.try_set(fetch().await.ok()) }));
    }
    let has_shown = RwSignal::new(false);
    request_animation_frame(move || _ = has_shown.try_set(true));
    let fetch_details = screens.views_of(&play.session.read_untracked()).fetch_details;
    let details = move || {
        let fetch = fetch_details.filter(|_| has_shown.get())?;
        Some(lazy_with(async move { fetch().await.then_some(()).ok_or(NotFetched) }, move |()| {
            play.change_view(|_| ())
        }))
    };
    // Once they have come they stay, so that they can leave a seat tidily.
    let needs_bots = Memo::new(move |before| {
        before == Some(&true) || play.hints_asked.get() > 0 || play.remote().is_none() && play.session.read().has_bots()
    });
    let bots = move || {
        let fetch = screens.fetch_bots.filter(|_| needs_bots.get())?;
        Some(lazy_with(fetch(), move |bots| (bots.run)(play)))
    };
    view! {
        {guide}
        {details}
        <GameFrame play />
        {bots}
        {move || follow_cues.get().map(|follow| untrack(|| follow(play)))}
        <BrowserPrint play card />
    }
}
