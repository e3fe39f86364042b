//! The frame's own dialogs. No sheet waits for their code, which follows it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::handle::InPlay;
use super::menu::Menu;
use super::results::Results;
use crate::browser::page;
use crate::scene::{Dialog, Popup, Scene, Situation, ending, frame};
use crate::ui::dialogs::SceneDialog;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, unfetched, wasm_split};
use crate::ui::toasts::Toasts;

#[component]
pub fn Popups(play: InPlay) -> impl IntoView {
    // Fetching ahead lets a game end and be exported although the connection has gone meanwhile.
    page::after_paint(move || spawn_local(async move { _ = open_popup(play).await }));
    let (is_open, toasts) = (play.memo(|now, _| now.view.popup.is_some()), Toasts::get());
    // Closing it lets the next tap try again.
    let give_up = move || {
        toasts.say(unfetched());
        play.change_view(|view| view.show_popup(None));
    };
    let fetch = move || async move { open_popup(play).await.or_else(|_| deferred(give_up)) };
    move || is_open.get().then(|| lazy(fetch()))
}

#[wasm_split(menu, fallible)]
fn open_popup(play: InPlay) -> Fetched<Deferred> {
    deferred(move || {
        let open = play.memo(|now, _| now.view.popup);
        view! { <For each=move || open.get() key=Popup::clone children=move |open| popup(play, open) /> }
    })
}

fn popup(play: InPlay, popup: Popup) -> AnyView {
    let on_close = Callback::new(move |()| play.change_view(|view| view.show_popup(None)));
    let of_scene = |show: fn(&Situation, &Scene) -> Dialog| {
        let of = Callback::new(move |()| play.read(|now, scene| Some((show(now, scene), now.seat(), now.players()))));
        view! { <SceneDialog of on_tap=play.on_tap() on_close /> }.into_any()
    };
    match popup {
        Popup::Menu => view! { <Menu play on_close /> }.into_any(),
        Popup::Log => of_scene(frame::full_log),
        Popup::Players => of_scene(|now, _| frame::players(now)),
        Popup::LastRound => of_scene(|now, _| frame::last_round(now)),
        Popup::Ending => of_scene(|now, _| ending::question(now)),
        Popup::Results => view! { <Results play on_close /> }.into_any(),
    }
}
