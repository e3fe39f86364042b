//! A game in play, with its guide, its bots and its printed pages.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::opened::Opened;
use super::print::BrowserPrint;
use crate::ui::cues::sound_moves;
use crate::ui::in_play::{BreakdownOf, InPlay, StoredAs};
use crate::ui::lazy::Lazy;
use crate::ui::page::set_title;
use crate::ui::screens::{BotScreens, HomeCard, Screens};

pub fn in_this_browser(Opened { id, text, session, card, screens }: Opened) -> AnyView {
    let title = session.header().title();
    let play = InPlay::open(StoredAs::SavedGame(id), text, session);
    // The views read the names and the bots once.
    let seating = Memo::new(move |_| play.session.with(|session| (session.players(), session.bots())));
    (move || {
        seating.with(|_| set_title(Some(&title)));
        view! { <GameInPlay play card screens /> }
    })
    .into_any()
}

#[component]
pub fn GameInPlay(play: InPlay, card: &'static HomeCard, screens: &'static Screens) -> impl IntoView {
    let (is_guided, has_bots) = play.session.with_untracked(|session| (session.is_guided(), session.has_bots()));
    let guide = screens.fetch_bots.filter(|_| is_guided).map(|fetch| {
        // Its words are among the extras'.
        let part = async move { card.extras().await.and(fetch().await) };
        view! { <Lazy part children=move |bots: &BotScreens| (bots.guide)(play) /> }
    });
    provide_context(BreakdownOf(screens.breakdown));
    sound_moves(play);
    // No sheet waits for these, and a game without them is whole.
    let follow_cues = RwSignal::new(None);
    if let Some(fetch) = screens.fetch_cues.filter(|_| !play.is_pencil()) {
        request_animation_frame(move || spawn_local(async move { _ = follow_cues.try_set(fetch().await.ok()) }));
    }
    let sheets = match play.is_pencil() {
        true => view! {
            <Lazy part=card.extras() let:extras>
                {(extras.pencil)(play)}
            </Lazy>
        }
        .into_any(),
        false => (screens.refereed)(play).into_any(),
    };
    // A hint that was asked for under the old seating has been given.
    play.view.hints_asked.set(0);
    let needs_bots = Memo::new(move |_| has_bots && play.remote().is_none() || play.view.hints_asked.get() > 0);
    let bots = move || {
        let fetch = screens.fetch_bots.filter(|_| needs_bots.get())?;
        Some(view! {
            <Lazy part=fetch() let:bots>
                {(bots.run)(play)}
            </Lazy>
        })
    };
    on_cleanup(move || _ = play.view.bots_pace.try_set(None));
    view! {
        {guide}
        {sheets}
        {bots}
        {move || follow_cues.get().map(|follow| untrack(|| follow(play)))}
        <BrowserPrint play card />
    }
}
