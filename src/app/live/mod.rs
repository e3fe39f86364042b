//! Live tables on the page. Only this file comes with the app.

mod calls;
mod company;
mod connection;
mod joining;
mod link;
mod lobby;
mod news;
mod next_game;
mod own_pace;
mod own_seats;
mod rematch;
mod remote;
mod room;
mod seating;
mod starting;
mod storing;
mod table;

pub use calls::call;
pub use news::TableCard;
pub use next_game::{NEW, NextGameChoice, open_for_group};

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::home::Waiting;
use super::opened::Opened;
use crate::play::{LiveCode, Session};
use crate::saves::{Glance, pass_key};
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, unfetched, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::server::has_server;
use crate::ui::toasts::Toasts;
use crate::ui::whereabouts::WhereaboutsHandle;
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

/// The words of all that a first sheet does without.
async fn with_more_words<T>(part: impl Future<Output = Fetched<T>>) -> Fetched<T> {
    with_words(&["together"], part).await
}

#[wasm_split(home, fallible)]
pub fn for_home() -> Fetched<Waiting> {
    Ok(waiting_for_you)
}

/// It fetches nothing for someone who has neither a table nor a group, and says nothing if it
/// cannot be fetched.
fn waiting_for_you(games: Memo<Vec<Glance>>, shown: RwSignal<Vec<String>>) -> AnyView {
    let (under_way, is_member) =
        (Memo::new(move |_| news::of_tables(&games.read())), WhereaboutsHandle::get().is_member);
    let is_wanted = Memo::new(move |_| has_server() && (is_member.get() || !under_way.read().is_empty()));
    let fetch =
        move || async move { with_more_words(fetch_waiting(under_way, shown)).await.or_else(|_| deferred(|| ())) };
    (move || is_wanted.get().then(|| lazy(fetch()))).into_any()
}

#[wasm_split(together, fallible)]
fn fetch_waiting(under_way: Memo<Vec<LiveCode>>, shown: RwSignal<Vec<String>>) -> Fetched<Deferred> {
    deferred(move || view! { <news::WaitingForYou under_way shown /> })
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

pub fn open_new_table(opening: Opening, session: Session, own_pace: bool) {
    spawn_local(async move {
        match with_words(&["live"], fetch_new_table()).await {
            Ok(open) if !opening.problem.is_disposed() => open(opening, session, own_pace),
            Ok(_) => {}
            Err(_) => _ = opening.problem.try_set(Some(unfetched())),
        }
    });
}

#[wasm_split(live_hosting, fallible)]
fn fetch_new_table() -> Fetched<fn(Opening, Session, bool)> {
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
