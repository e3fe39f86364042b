//! Opening a stored game.

use leptos::prelude::*;

use super::games::{card_of, games, rules_for};
use super::opened::Opened;
use super::unreadable::rescue_page;
use crate::saves::{game_key, read_header, read_save};
use crate::t;
use crate::ui::lazy::{lazy, lazy_with};
use crate::ui::library::LibraryHandle;
use crate::ui::page::DeadEnd;

pub fn with_game(id: String, page: fn(Opened) -> AnyView) -> AnyView {
    let Some(text) = LibraryHandle::get().peek(|library| library.read(&game_key(&id))) else {
        return until_it_comes(id, page);
    };
    match read_header(&text, games()) {
        Ok(header) => {
            let card = card_of(header.game.profile.id);
            lazy_with(card.screens(), move |screens| match read_save(&text, &[screens.rulebook]) {
                Ok(session) => once_whole(Opened { id, text, session, card, screens }, page),
                Err(error) => lazy(rescue_page(id, error, vec![screens.rulebook])),
            })
        }
        // A save that was cut short may still be rescued.
        Err(error) => lazy(async move { rescue_page(id, error, rules_for(&text).await?).await }),
    }
}

/// It may be on its way from the server.
fn until_it_comes(id: String, page: fn(Opened) -> AnyView) -> AnyView {
    let (library, key) = (LibraryHandle::get(), game_key(&id));
    let has_come =
        Memo::new(move |before| before == Some(&true) || library.watch(|library| library.read(&key).is_some()));
    let draw = move || match has_come.get() {
        true => untrack(|| with_game(id.clone(), page)),
        false => view! { <DeadEnd title=t!("no-such-game") why=t!("no-such-game-why") /> }.into_any(),
    };
    draw.into_any()
}

/// A game that has begun may open on any screen, so it waits for the code that a new one does without.
fn once_whole(opened: Opened, page: fn(Opened) -> AnyView) -> AnyView {
    opened.screens.sheet_view.into_iter().for_each(provide_context);
    let has_begun = !opened.session.log().is_empty() || opened.session.header().notes.draft.is_some();
    match opened.screens.views_of(&opened.session).fetch_details.filter(|_| has_begun) {
        // If it does not come, the game's page tries again and says so.
        Some(fetch) => lazy_with(async move { Ok(fetch().await) }, move |_| page(opened)),
        None => page(opened),
    }
}
