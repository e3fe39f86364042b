//! Opening a stored game, and what to offer when it will not open.

use leptos::prelude::*;

use super::games::{card_of, rules_for};
use super::opened::Opened;
use super::print::BrowserPrint;
use crate::games::GAMES;
use crate::play::Rulebook;
use crate::saves::{ReadError, game_key, read_header, read_save, rescue};
use crate::ui::controls::{Button, LinkButton, Refusal};
use crate::ui::deleting::delete_and_leave;
use crate::ui::downloads::download_stored;
use crate::ui::icon::Icon;
use crate::ui::in_play::{InPlay, StoredAs};
use crate::ui::lazy::Lazy;
use crate::ui::library::LibraryHandle;
use crate::ui::page::{DeadEnd, Heading, Page, set_title};
use crate::ui::route::Route;
use crate::ui::screens::{HomeCard, Screens};
use crate::ui::toasts::Toasts;
use crate::{msg, t};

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
        <BrowserPrint play card screens />
    }
}

#[component]
fn Unreadable(id: String, error: ReadError, rulebooks: Vec<&'static Rulebook>) -> impl IntoView {
    let (library, toasts, key) = (LibraryHandle::get(), Toasts::get(), StoredValue::new(game_key(&id)));
    let rescued = library.peek(|library| library.read(&key.read_value())).and_then(|text| rescue(&text, &rulebooks));
    let recover = rescued.map(|rescued| {
        let label = t!("open-good-moves", count = rescued.log().len());
        let open_copy = move || rescued.copy().into_iter().for_each(|copy| library.add_game(copy).go());
        view! { <Button icon=Icon::PENCIL label on_tap=open_copy /> }
    });
    let download = move || download_stored(library, &key.read_value());
    let delete = move || {
        delete_and_leave(library, toasts, msg!("the-unreadable-game"), &[key.get_value()]);
        Route::Home.replace();
    };
    view! {
        <Page title=t!("cannot-open")>
            <Heading text=t!("cannot-open") />
            <Refusal text=error.message() />
            <p>{t!("cannot-open-left-alone")}</p>
            <div class="actions lead">
                {recover} <Button icon=Icon::DOWNLOAD label=t!("download-it") on_tap=download />
                <Button icon=Icon::TRASH label=t!("delete-it") on_tap=delete />
                <LinkButton icon=Icon::HOME label=t!("home") to=Route::Home />
            </div>
        </Page>
    }
}
