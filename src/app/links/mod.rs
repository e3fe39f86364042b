//! A whole game in a link, which needs no server. Only this file comes with the app.

mod challenge;
mod receiving;
mod sending;
mod sharing;

use leptos::prelude::*;

use super::opened::Opened;
use crate::ui::language::with_words;
use crate::ui::lazy::{Deferred, Fetched, deferred, lazy, wasm_split};

/// Shows one of the pages below, once it and its words have arrived.
pub fn show(page: impl Future<Output = Fetched<Deferred>> + 'static) -> AnyView {
    lazy(with_words(&["links"], page))
}

#[wasm_split(links, fallible)]
pub fn send_page(opened: Opened, is_challenge: bool) -> Fetched<Deferred> {
    deferred(move || view! { <sending::SendGame opened is_challenge /> })
}

#[wasm_split(links, fallible)]
pub fn received_page(packed: String) -> Fetched<Deferred> {
    deferred(move || view! { <receiving::ReceiveGame packed /> })
}

#[wasm_split(links, fallible)]
pub fn challenge_page(packed: String) -> Fetched<Deferred> {
    deferred(move || view! { <challenge::ReceiveChallenge packed /> })
}
