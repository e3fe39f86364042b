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
        return view! { <DeadEnd title=t!("no-such-game") why=t!("no-such-game-why") /> }.into_any();
    };
    match read_header(&text, games()) {
        Ok(header) => {
            let card = card_of(header.game.profile.id);
            lazy_with(card.screens(), move |screens| match read_save(&text, &[screens.rulebook]) {
                Ok(session) => page(Opened { id, text, session, card, screens }),
                Err(error) => lazy(rescue_page(id, error, vec![screens.rulebook])),
            })
        }
        // A save that was cut short may still be rescued.
        Err(error) => lazy(async move { rescue_page(id, error, rules_for(&text).await?).await }),
    }
}
