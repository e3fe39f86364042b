//! A whole game in a link, which needs no server. Only this file comes with the app.

mod challenge;
mod receiving;
mod sending;

use leptos::prelude::*;

use super::opened::Opened;
use crate::ui::lazy::{Deferred, Fetched, deferred, wasm_split};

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
