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
use leptos::task::spawn_local;

use super::opened::Opened;
use crate::play::Session;
use crate::saves::pass_key;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, unfetched, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;
use crate::words::Message;

/// A table's finished game that has come in a file or a link is an ordinary one.
pub fn is_at_table(Opened { id, session, .. }: &Opened) -> bool {
    let has_been_there = || LibraryHandle::get().peek(|library| library.read(&pass_key(id)).is_some());
    session.header().notes.live_code().is_some() && (!session.referee().is_over() || has_been_there())
}

/// Shows one of the pages below, once it and its words have arrived.
pub fn show(page: impl Future<Output = Fetched<Deferred>> + 'static) -> AnyView {
    lazy(with_words(&["live"], page))
}

/// A table that is being opened, and why that has failed.
#[derive(Clone, Copy)]
pub struct Opening {
    library: LibraryHandle,
    is_busy: StoredValue<bool>,
    pub problem: RwSignal<Option<Message>>,
}

impl Opening {
    pub fn new() -> Self {
        Self { library: LibraryHandle::get(), is_busy: StoredValue::new(false), problem: RwSignal::default() }
    }
}

pub fn open_new_table(opening: Opening, session: Session) {
    spawn_local(async move {
        match with_words(&["live"], fetch_new_table()).await {
            Ok(open) if !opening.problem.is_disposed() => open(opening, session),
            Ok(_) => {}
            Err(_) => _ = opening.problem.try_set(Some(unfetched())),
        }
    });
}

#[wasm_split(live_hosting, fallible)]
fn fetch_new_table() -> Fetched<fn(Opening, Session)> {
    Ok(starting::new_table)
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
