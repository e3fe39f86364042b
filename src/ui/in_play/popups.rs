//! The frame's own dialogs. No sheet waits for their code, which follows with the first move.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::handle::InPlay;
use super::log::FullLog;
use super::menu::Menu;
use super::players::PlayersDialog;
use super::results::Results;
use crate::play::Breakdown;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};

#[derive(Clone, Copy, PartialEq)]
pub enum Popup {
    Menu,
    Log,
    Players,
    Results,
}

/// What the game gives its dialogs to show.
#[derive(Clone)]
pub struct PopupContents {
    pub names_seats: bool,
    pub breakdown: Signal<Breakdown>,
    pub menu: ViewFn,
    pub results_note: ViewFn,
    pub play_again: Option<ViewFn>,
}

type DrawPopups = fn(InPlay, RwSignal<Option<Popup>>, PopupContents) -> AnyView;

#[component]
pub fn Popups(play: InPlay, popup: RwSignal<Option<Popup>>, contents: PopupContents) -> impl IntoView {
    // Fetching ahead lets a game end and be exported although the connection has gone meanwhile.
    let moves_at_opening = play.session.read_untracked().log().len();
    let has_moved =
        Memo::new(move |before| before == Some(&true) || play.session.read().log().len() != moves_at_opening);
    Effect::new(move || {
        if has_moved.get() || play.remote().is_some() {
            spawn_local(async { _ = fetch_popups().await });
        }
    });

    let is_open = Memo::new(move |_| popup.read().is_some());
    move || {
        let contents = is_open.get().then(|| contents.clone())?;
        Some(view! {
            <Lazy part=fetch_popups() let:draw>
                {draw(play, popup, contents.clone())}
            </Lazy>
        })
    }
}

#[wasm_split(pages, fallible)]
fn fetch_popups() -> Fetched<DrawPopups> {
    Ok(|play, popup, contents| view! { <OpenPopup play popup contents /> }.into_any())
}

#[component]
fn OpenPopup(play: InPlay, popup: RwSignal<Option<Popup>>, contents: PopupContents) -> impl IntoView {
    let PopupContents { names_seats, breakdown, menu, results_note, play_again } = contents;
    let on_close = Callback::new(move |()| popup.set(None));
    move || {
        Some(match popup.get()? {
            Popup::Menu => view! { <Menu play popup game_entries=menu.run() /> }.into_any(),
            Popup::Log => view! { <FullLog play names_seats on_close /> }.into_any(),
            Popup::Players => view! { <PlayersDialog play on_close /> }.into_any(),
            Popup::Results => {
                let (note, play_again) = (results_note.run(), play_again.as_ref().map(ViewFn::run));
                view! { <Results play breakdown=breakdown.get() note play_again on_close /> }.into_any()
            }
        })
    }
}
