//! Opening a stored game.

use leptos::prelude::*;

use super::games::{card_of, games, rules_for};
use super::opened::Opened;
use super::unreadable::Unreadable;
use crate::saves::{game_key, read_header, read_save};
use crate::t;
use crate::ui::lazy::Lazy;
use crate::ui::library::LibraryHandle;
use crate::ui::page::DeadEnd;
use crate::ui::screens::Screens;

#[component]
pub fn StoredGame(id: String, page: fn(Opened) -> AnyView) -> impl IntoView {
    let Some(text) = LibraryHandle::get().peek(|library| library.read(&game_key(&id))) else {
        return view! { <DeadEnd title=t!("no-such-game") why=t!("no-such-game-why") /> }.into_any();
    };
    match read_header(&text, games()) {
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
