//! Live tables on the page. Only this file comes with the app.

mod calls;
mod connection;
mod joining;
mod link;
mod lobby;
mod seating;
mod starting;
mod storing;
mod table;

use leptos::prelude::*;

use super::opened::{GamePage, Opened};
use crate::saves::pass_key;
use crate::ui::language::with_words;
use crate::ui::lazy::{Fetched, Lazy, wasm_split};
use crate::ui::library::LibraryHandle;
use crate::ui::screens::{HomeCard, Screens};

struct Pages {
    start: fn(&'static HomeCard, &'static Screens) -> AnyView,
    join: fn(Option<String>) -> AnyView,
    move_to_table: GamePage,
    table: GamePage,
}

async fn pages() -> Fetched<&'static Pages> {
    with_words(&["live"], fetch_pages()).await
}

#[wasm_split(live, fallible)]
fn fetch_pages() -> Fetched<&'static Pages> {
    Ok(&Pages {
        start: starting::start_page,
        join: joining::page,
        move_to_table: |opened| view! { <starting::MoveToTable opened /> }.into_any(),
        table: table::page,
    })
}

/// A table's finished game that has come in a file or a link is an ordinary one.
pub fn is_at_table(Opened { id, session, .. }: &Opened) -> bool {
    let has_been_there = || LibraryHandle::get().peek(|library| library.read(&pass_key(id)).is_some());
    session.header().notes.live_code().is_some() && (!session.referee().is_over() || has_been_there())
}

pub fn start_page(card: &'static HomeCard) -> AnyView {
    let part = async { Ok((card.screens().await?, pages().await?)) };
    view! { <Lazy part children=move |(screens, pages): (_, &Pages)| (pages.start)(card, screens) /> }.into_any()
}

pub fn join_page(code: Option<String>) -> AnyView {
    view! { <Lazy part=pages() children=move |pages: &Pages| (pages.join)(code.clone()) /> }.into_any()
}

pub fn move_page(opened: Opened) -> AnyView {
    opened.show_in(async { Ok(pages().await?.move_to_table) })
}

pub fn table_page(opened: Opened) -> AnyView {
    opened.show_in(async { Ok(pages().await?.table) })
}
