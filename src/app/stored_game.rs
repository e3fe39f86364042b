//! Opening a stored game.

use leptos::prelude::*;

use super::games::{card_of, rules_for};
use super::opened::Opened;
use super::print::BrowserPrint;
use super::unreadable::Unreadable;
use crate::games::GAMES;
use crate::saves::{game_key, read_header, read_save};
use crate::t;
use crate::ui::in_play::{InPlay, StoredAs};
use crate::ui::lazy::Lazy;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, set_title};
use crate::ui::screens::{HomeCard, Screens};

#[component]
pub fn StoredGame(id: String, page: fn(Opened) -> AnyView) -> impl IntoView {
    let Some(text) = LibraryHandle::get().peek(|library| library.read(&game_key(&id))) else {
        return view! { <DeadEnd title=t!("no-such-game") why=t!("no-such-game-why") /> }.into_any();
    };
    match read_header(&text, GAMES) {
        Ok(header) => {
            let card = card_of(header.game.profile.id);
            let open = move |screens: &'static Screens| match read_save(&text, &[screens.rulebook]) {
                Ok(session) => page(Opened { id: id.clone(), text: text.clone(), session, card, screens }),
                Err(error) => view! { <Unreadable id=id.clone() error rulebooks=vec![screens.rulebook] /> }.into_any(),
            };
            view! { <Lazy part=card.screens() children=open /> }.into_any()
        }
        // A save that was cut short may still be rescued.
        Err(error) => {
            let explain = move |rulebooks| view! { <Unreadable id=id.clone() error=error.clone() rulebooks /> };
            let part = async move { rules_for(&text).await };
            view! { <Lazy part children=explain /> }.into_any()
        }
    }
}

pub fn play(Opened { id, text, session, card, screens }: Opened) -> AnyView {
    let title = session.header().title();
    let play = InPlay::open(StoredAs::SavedGame(id), text, session);
    // The views read the names and the bots once.
    let seating =
        Memo::new(move |_| play.session.with(|session| (session.players().to_vec(), session.bots().to_vec())));
    (move || {
        seating.with(|_| set_title(Some(&title)));
        view! { <GameInPlay play card screens /> }
    })
    .into_any()
}

#[component]
fn GameInPlay(play: InPlay, card: &'static HomeCard, screens: &'static Screens) -> impl IntoView {
    let (is_guided, has_bots) =
        play.session.with_untracked(|session| (session.header().notes.guided.is_some(), session.has_bots()));
    let coach = is_guided.then(|| {
        view! {
            <Lazy part=card.extras() let:extras>
                {extras.coach.map(|coach| coach(play))}
            </Lazy>
        }
    });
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
    let needs_bots = Memo::new(move |_| has_bots || play.view.hints_asked.get() > 0);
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
        {coach}
        {sheets}
        {bots}
        <BrowserPrint play card />
    }
}
