//! Live tables on the page. Only this file comes with the app.

mod calls;
mod connection;
mod joining;
mod link;
mod lobby;
mod own_seats;
mod rematch;
mod seating;
mod starting;
mod storing;
mod table;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::opened::Opened;
use crate::saves::pass_key;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, lazy_with, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::screens::HomeCard;
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;

/// A table's finished game that has come in a file or a link is an ordinary one.
pub fn is_at_table(Opened { id, session, .. }: &Opened) -> bool {
    let has_been_there = || LibraryHandle::get().peek(|library| library.read(&pass_key(id)).is_some());
    session.header().notes.live_code().is_some() && (!session.referee().is_over() || has_been_there())
}

/// Shows one of the pages below, once it and its words have arrived.
pub fn show(page: impl Future<Output = Fetched<Deferred>> + 'static) -> AnyView {
    lazy(with_words(&["live"], page))
}

#[wasm_split(live_hosting, fallible)]
pub fn start_page(card: &'static HomeCard) -> Fetched<Deferred> {
    let fetching = async move {
        let screens = card.screens().await?;
        Ok((screens, screens.setup_fields().await?))
    };
    deferred(move || lazy_with(fetching, move |(screens, fields)| starting::start_page(card, screens, fields)))
}

#[wasm_split(live, fallible)]
pub fn join_page(code: Option<String>) -> Fetched<Deferred> {
    deferred(move || joining::page(code))
}

#[wasm_split(live_hosting, fallible)]
pub fn move_page(opened: Opened) -> Fetched<Deferred> {
    deferred(move || view! { <starting::MoveToTable opened /> })
}

#[wasm_split(live, fallible)]
pub fn table_page(opened: Opened) -> Fetched<Deferred> {
    deferred(move || table::page(opened))
}

/// A table's game may be scored after its end, when this phone has left. It says whether the game has changed.
pub async fn fetch_late_scores(library: LibraryHandle, toasts: Toasts, id: String) -> bool {
    if !has_server() {
        return false;
    }
    let Ok(catching_up) = with_words(&["live"], catch_up(library, toasts, id)).await else { return false };
    catching_up.await == Some(true)
}

#[wasm_split(live, fallible)]
fn catch_up(library: LibraryHandle, toasts: Toasts, id: String) -> Fetched<LocalBoxFuture<'static, Option<bool>>> {
    Ok(Box::pin(storing::catch_up(library, toasts, id)))
}
